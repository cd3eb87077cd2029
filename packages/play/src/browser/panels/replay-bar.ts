import { speedAction } from "../../menus/pause.ts";
import { minutes } from "../../phrases.ts";
import { closeReplay, playOn, skip, toggleReplay } from "../../session/replays.ts";
import type { Session } from "../../session/session.ts";
import { element, setText, slider } from "../dom.ts";
import type { Page } from "../page/page.ts";
import type { Words } from "../words.ts";
import css from "./replay-bar.css?inline";

/** The timeline and the buttons under a replay. */
export class ReplayBar {
  readonly #element: HTMLElement;
  readonly #timeline: HTMLInputElement;
  readonly #clock = element("output");
  readonly #toggle: HTMLElement;
  readonly #speed: HTMLElement;

  constructor(
    readonly page: Page,
    readonly session: Session,
    readonly words: Words,
  ) {
    this.#timeline = slider(words.timeline, 0, 0);
    this.#timeline.oninput = () => session.seek(this.#timeline.valueAsNumber);
    this.#timeline.onpointerup = () => page.focus.take();
    this.#toggle = page.button("", () => toggleReplay(session), "main");
    this.#speed = page.button("", () => this.#nextSpeed(), "speed");
    const buttons = [
      this.#toggle,
      this.#speed,
      page.button(words.playOn, () => playOn(session)),
      page.button(words.closeReplay, () => closeReplay(session)),
    ];
    const timeline = element("div", "row", this.#timeline, this.#clock);
    this.#element = element("div", "replay", timeline, element("div", "row", buttons));
    page.styles.add(css);
  }

  update(): void {
    const { session, words, page } = this;
    const { state } = session;
    if (state.type !== "replay") {
      if (this.#element.matches(":focus-within")) page.focus.take();
      this.#element.remove();
      return;
    }
    const { world, firstStep, lastStep, done } = state.activity.playback;
    const at = (steps: number): string =>
      world.rate === "turns" ? String(steps) : minutes(steps * world.dt);
    Object.assign(this.#timeline, { min: firstStep, max: lastStep, value: world.steps });
    setText(this.#clock, `${at(world.steps)} / ${at(lastStep)}`);
    setText(this.#toggle, done || state.isFrozen ? words.play : words.pause);
    setText(this.#speed, `${words.speed} ×${session.speed.current}`);
    if (!this.#element.parentNode) page.footer.append(this.#element);
  }

  /** Takes a key, or a gamepad button as `PadA`, and says whether it was used. */
  press(code: string, isRepeat: boolean): boolean {
    const { session } = this;
    if (/^(Arrow|Pad)Left$/.test(code)) skip(session, -1);
    else if (/^(Arrow|Pad)Right$/.test(code)) skip(session, 1);
    else if (/^(Escape|PadB)$/.test(code)) closeReplay(session);
    else if (!/^(Space|KeyP|PadA|PadStart)$/.test(code)) return false;
    else if (!isRepeat) toggleReplay(session);
    return true;
  }

  #nextSpeed(): void {
    const action = speedAction(this.session);
    if (action) action.run();
    this.update();
  }
}
