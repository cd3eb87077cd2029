import { speedAction } from "../../menus/pause.ts";
import type { Session } from "../../session/session.ts";
import { takesInput } from "../../session/state.ts";
import { element, setText } from "../dom.ts";
import type { Page } from "../page/page.ts";

/** The strip above the picture: the title, speed, sound and pause. */
export class Bar {
  readonly #speed: HTMLElement;
  readonly #mute: HTMLElement;
  readonly #pause: HTMLElement;

  constructor(
    readonly page: Page,
    readonly session: Session,
  ) {
    const { game, words, stores } = session;
    const nextSpeed = (): void => void (speedAction(session) || undefined)?.run();
    this.#speed = page.button("", nextSpeed, "speed");
    this.#mute = page.button(words.mute, () => stores.settings.toggleMute(), "mute");
    this.#pause = page.button(words.pause, () => session.togglePause());
    page.bar.append(element("b", "", game.menu?.title ?? game.name), this.#mute);
  }

  update(): void {
    const { session } = this;
    const isInGame = takesInput(session.state) || session.state.type === "paused";
    const speed = isInGame && speedAction(session);
    if (speed) setText(this.#speed, speed.label);
    this.#mute.ariaPressed = String(session.stores.settings.current.muted);
    this.#offer(this.#speed, !!speed, "before");
    this.#offer(this.#pause, isInGame, "after");
  }

  #offer(button: HTMLElement, isOffered: boolean, side: "before" | "after"): void {
    if (!isOffered) button.remove();
    else if (!button.parentNode) this.#mute[side](button);
  }
}
