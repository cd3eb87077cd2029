import type { GameEvent, Playback, World } from "@cosmic/core";
import { DESK_STYLES } from "../extras/panel-styles.ts";
import { slider } from "../extras/slider.ts";
import { speedButton } from "../extras/speeds.ts";
import type { Host } from "../host.ts";
import { element, fill } from "../page/dom.ts";
import type { Play } from "../shows/play.ts";
import type { Show } from "../shows/show.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** How far an arrow key seeks. */
const JUMP_SECONDS = 5;

/** Shows a replay. `from` is the game that it was made of, to go back to afterwards. */
export function watch(host: Host, playback: Playback, from?: Play): Replay {
  const replay = new Replay(host, playback, from);
  host.present(replay);
  if (!playback.isChecked)
    host.page.notify("An older version recorded this, so it may play differently.");
  return replay;
}

/** A recording on show, with its timeline. */
export class Replay implements Show {
  readonly #host: Host;
  readonly #from: Play | undefined;
  readonly #timeline: HTMLInputElement;
  readonly #clock = element("output");
  readonly #toggle: HTMLElement;

  constructor(
    host: Host,
    readonly playback: Playback,
    from: Play | undefined,
  ) {
    this.#host = host;
    this.#from = from;
    this.#timeline = slider("Timeline", playback.firstStep, playback.lastStep);
    this.#timeline.oninput = () => this.seek(this.#timeline.valueAsNumber);
    this.#timeline.onpointerup = () => host.page.focus();
    this.#toggle = host.page.button("Pause", () => this.#playOrPause(), "main");
  }

  get world(): World {
    return this.playback.world;
  }

  furnish(): void {
    const host = this.#host;
    const { page } = host;
    const buttons = [
      this.#toggle,
      speedButton(host, SPEEDS),
      page.button("Play on from here", () => this.playOn()),
      page.button("Close replay", () => this.#leave()),
    ];
    fill(
      page.desk,
      element(
        "div",
        "",
        element("div", "row", this.#timeline, this.#clock),
        element("div", "row", buttons),
      ),
    );
    page.addStyles(DESK_STYLES);
    host.watchers.add(this.#follow);
  }

  isReady(): boolean {
    return !this.playback.done;
  }

  step(): GameEvent[] {
    return this.playback.step();
  }

  seek(step: number): void {
    const { page, projector } = this.#host;
    this.#host.guard(() => this.playback.seek(step));
    page.log?.replaceChildren();
    projector.cut();
  }

  playOn(): void {
    this.#host.playOn(this.playback.branch(), this.#from?.seats ?? [], false);
  }

  press(code: string, isRepeat: boolean): boolean {
    const { rate, steps } = this.world;
    const jump = rate === "turns" ? 1 : JUMP_SECONDS * rate;
    if (/^(Arrow|Pad)Left$/.test(code)) this.seek(steps - jump);
    else if (/^(Arrow|Pad)Right$/.test(code)) this.seek(steps + jump);
    else if (/^(Escape|PadB)$/.test(code)) this.#leave();
    else if (!/^(Space|KeyP|PadA|PadStart)$/.test(code)) return false;
    else if (!isRepeat) this.#playOrPause();
    return true;
  }

  finish(): void {
    this.#host.page.notify(this.world.ending?.message ?? "Game over");
  }

  close(): void {
    this.#host.watchers.delete(this.#follow);
  }

  #playOrPause(): void {
    const { projector } = this.#host;
    projector.paused = !this.playback.done && !projector.paused;
    if (this.playback.done) this.seek(0);
  }

  #leave(): void {
    const host = this.#host;
    const from = this.#from;
    if (!from) {
      host.showStart();
      return;
    }
    // A finished game has had its place in the high scores.
    host.playOn(from.recorder, from.seats, from.isRanked && !from.world.ending);
    host.pause();
  }

  readonly #follow = (): void => {
    const { world, playback } = this;
    const at = (steps: number): string =>
      world.rate === "turns" ? String(steps) : minutes(steps * world.dt);
    this.#timeline.valueAsNumber = world.steps;
    setText(this.#clock, `${at(world.steps)} / ${at(playback.lastStep)}`);
    setText(this.#toggle, playback.done || this.#host.projector.paused ? "Play" : "Pause");
  };
}

/** Leaves unchanged text alone, since replacing it under a finger would lose the click. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
