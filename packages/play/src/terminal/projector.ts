import {
  type GameEvent,
  messageEvent,
  type Point,
  type Scene,
  Viewer,
  type World,
} from "@cosmic/core";
import { StepClock } from "../shared/step-clock.ts";

/** A tick stops stepping after this long, so that a slow bot cannot make the keys go dead. */
const BUDGET_MS = 50;
const TURN_SECONDS = 0.25;
const NOTICE_SECONDS = 4;

/** Steps a world at its own rate, and turns it into pictures and notices. */
export class Projector {
  speed = 1;
  readonly #clock = new StepClock();
  readonly #viewer = new Viewer();
  #afterEnd = 0;
  #notice = { text: "", age: 0 };

  /** The latest message, for a few seconds. */
  get notice(): string {
    return this.#notice.age < NOTICE_SECONDS ? this.#notice.text : "";
  }

  /** Whether the game has ended and its last animation has had its time. */
  hasFinished({ ending, game }: World): boolean {
    return !!ending && this.#afterEnd > (game.menu?.ending?.delay ?? 0);
  }

  /** Lets time pass. `step` is called for each step that falls due while `isReady`. */
  advance(
    world: World,
    seconds: number,
    step: () => GameEvent[],
    isReady = (): boolean => true,
  ): void {
    const { rate, game, steps } = world;
    const turnSeconds = Math.max(game.menu?.turn?.seconds ?? TURN_SECONDS, 0.01);
    const deadline = performance.now() + BUDGET_MS;
    this.#notice.age += seconds;
    this.#clock.advance(seconds, (rate === "turns" ? 1 / turnSeconds : rate) * this.speed, () => {
      if (world.ending || !isReady() || performance.now() > deadline) return false;
      this.#viewer.remember(world);
      this.announce(step());
      return true;
    });
    if (world.ending && world.steps === steps && this.#clock.blend === 1) this.#afterEnd += seconds;
  }

  announce(events: readonly GameEvent[]): void {
    const messages = events.filter(messageEvent.is).map(({ text }) => text);
    if (messages.length > 0) this.#notice = { text: messages.join(" · "), age: 0 };
  }

  /** Shows the world as it now is, after a jump in time. */
  cut(): void {
    this.#clock.reset();
    this.#afterEnd = 0;
    this.#notice = { text: "", age: 0 };
  }

  /** Moves to the next of some speeds if the key is + or -. */
  changeSpeed(code: string, speeds: readonly number[]): void {
    const sorted = speeds.toSorted((a, b) => a - b);
    if (code === "Equal") this.speed = sorted.find((speed) => speed > this.speed) ?? this.speed;
    if (code === "Minus") this.speed = sorted.findLast((speed) => speed < this.speed) ?? this.speed;
  }

  scene(world: World): Scene {
    return this.#viewer.scene(world, { blend: this.#clock.blend, afterEnd: this.#afterEnd });
  }

  toWorld(screen: Point): Point {
    return this.#viewer.toWorld(screen);
  }
}
