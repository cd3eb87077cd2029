import {
  clamp,
  type GameEvent,
  messageEvent,
  type Point,
  type SceneOptions,
  type Sound,
  soundEvent,
  Viewer,
} from "@cosmic/core";
import { fit, type Renderer, type Scene } from "@cosmic/render";
import { StepClock } from "../../shared/step-clock.ts";
import type { Page } from "../page/page.ts";
import type { Speaker } from "../sound/speaker.ts";
import type { Show } from "./show.ts";

/** A frame stops stepping after this long, so that a slow bot cannot freeze the page. */
const BUDGET_MS = 50;
const TURN_SECONDS = 0.25;
/** Short of 1, since a sound in one ear alone is unpleasant in headphones. */
const WIDEST_PAN = 0.8;

/** Runs a show: steps it at its own rate, and turns it into pictures, sounds and messages. */
export class Projector {
  renderer: Renderer | undefined;
  show: Show | undefined;
  paused = false;
  speed = 1;
  decorate: SceneOptions["decorate"];
  readonly #page: Page;
  readonly #speaker: Speaker;
  readonly #clock = new StepClock();
  readonly #viewer = new Viewer();
  #scene: Scene | undefined;
  #drawn = "";
  #afterEnd = 0;
  #finished = false;
  #deadline = 0;

  constructor(page: Page, speaker: Speaker) {
    this.#page = page;
    this.#speaker = speaker;
  }

  load(show: Show | undefined): void {
    this.show?.close?.();
    this.show = show;
    this.paused = false;
    this.cut();
  }

  /** Shows the world as it now is, after a jump in time. */
  cut(): void {
    this.#clock.reset();
    this.#speaker.hush();
    this.#afterEnd = 0;
    this.#finished = false;
    this.redraw();
  }

  redraw(): void {
    this.#drawn = "";
  }

  frame(seconds: number): void {
    const { show } = this;
    if (!show || show.isBroken) return;
    if (this.paused) this.#speaker.hush();
    else this.#run(show, seconds);
    if (this.show === show) this.#draw(show);
  }

  /** Takes the steps that were waiting for a bot. */
  catchUp(): void {
    if (!this.paused) this.#clock.catchUp(() => this.#stepInTime());
  }

  /** Takes one step if it can, even while paused. */
  step(): boolean {
    const { show } = this;
    if (!show || show.world.ending || !show.isReady()) return false;
    this.#viewer.remember(show.world);
    this.announce(show.step());
    return true;
  }

  announce(events: readonly GameEvent[]): void {
    const sounds = new Map<Sound, number>();
    for (const event of events) {
      if (soundEvent.is(event)) sounds.set(event.sound, this.#panOf(event.at));
      else if (messageEvent.is(event)) this.#page.say(event.text);
    }
    this.#speaker.play(sounds);
  }

  /** The place on the map under a point of the window. */
  toWorld({ x, y }: Point): Point | null {
    const box = this.#page.picture.getBoundingClientRect();
    if (!this.#scene || !box.width || !box.height) return null;
    const { scale, ...corner } = fit(this.#scene, box);
    return this.#viewer.toWorld({
      x: (x - box.x - corner.x) / scale,
      y: (y - box.y - corner.y) / scale,
    });
  }

  #run(show: Show, seconds: number): void {
    const { rate, game, steps } = show.world;
    const perSecond =
      rate === "turns" ? 1 / Math.max(game.menu?.turn?.seconds ?? TURN_SECONDS, 0.01) : rate;
    this.#deadline = performance.now() + BUDGET_MS;
    this.#clock.advance(seconds, perSecond * this.speed, () => this.#stepInTime());
    if (this.#clock.blend < 1 || show.world.steps !== steps) return;
    this.#speaker.hush();
    if (!show.world.ending) return;
    this.#afterEnd += Math.min(seconds, 1);
    if (this.#finished || this.#afterEnd < (game.menu?.ending?.delay ?? 0)) return;
    this.#finished = true;
    show.finish?.();
  }

  #stepInTime(): boolean {
    return performance.now() < this.#deadline && this.step();
  }

  #draw(show: Show): void {
    const { world } = show;
    const { blend } = this.#clock;
    const afterEnd = this.#afterEnd;
    // A still picture is painted once, to spare the battery.
    const moment = `${world.steps} ${blend} ${afterEnd}`;
    if (moment === this.#drawn) return;
    this.#drawn = moment;
    const { decorate } = this;
    this.#scene = this.#viewer.scene(world, {
      blend,
      afterEnd,
      decorate,
      overlay: show.overlay?.(),
    });
    this.renderer?.render(this.#scene);
  }

  #panOf(at: Point | undefined): number {
    const field = this.#scene?.field;
    if (!at || !field) return 0;
    const across = (this.#viewer.toScreen(at).x - field.x) / field.width;
    return WIDEST_PAN * clamp(2 * across - 1 || 0, -1, 1);
  }
}
