import { speedAction } from "../../menus/pause.ts";
import type { Session } from "../../session/session.ts";
import { takesInput } from "../../session/state.ts";
import { element, fill, setText } from "../dom.ts";
import type { MountOptions } from "../options.ts";
import { fullScreenButton } from "../page/full-screen.ts";
import type { Page } from "../page/page.ts";
import type { Words } from "../words.ts";

/** The strip above the picture: the way home, the title, speed, sound, pause and full screen. */
export class Bar {
  readonly #speeds: HTMLElement;
  readonly #speed: HTMLElement;
  readonly #follow: HTMLElement;
  readonly #mute: HTMLElement;
  readonly #pause: HTMLElement;

  constructor(
    readonly page: Page,
    readonly session: Session,
    { home }: MountOptions,
    words: Words,
  ) {
    const { game, stores } = session;
    const nextSpeed = (): void => void (speedAction(session) || undefined)?.run();
    this.#speed = page.button("", nextSpeed, "speed");
    const slower = page.button("−", () => session.speed.shift(-1));
    slower.ariaLabel = slower.title = words.slower;
    this.#speeds = element("span", "speeds", slower, this.#speed);
    this.#follow = page.button("", () => session.pointOfView.followNext());
    this.#mute = page.button(words.mute, () => stores.settings.toggleMute(), "mute");
    this.#pause = page.button(words.pause, () => session.togglePause());
    fill(
      page.bar,
      home && Object.assign(element("a", "home", home.label), { href: home.href }),
      element("b", "", game.menu?.title ?? game.name),
      this.#mute,
      fullScreenButton(page, words.fullScreen),
    );
  }

  update(): void {
    const { session } = this;
    const isInGame = takesInput(session.state) || session.state.type === "paused";
    const speed = isInGame && speedAction(session);
    if (speed) setText(this.#speed, speed.label);
    this.#mute.ariaPressed = String(session.stores.settings.current.muted);
    this.#offer(this.#speeds, !!speed, "before");
    const { followed } = session.pointOfView;
    if (followed) setText(this.#follow, session.words.following(followed));
    this.#offer(this.#follow, !!followed, "before");
    this.#offer(this.#pause, isInGame, "after");
  }

  #offer(button: HTMLElement, isOffered: boolean, side: "before" | "after"): void {
    if (!isOffered) button.remove();
    else if (!button.parentNode) this.#mute[side](button);
  }
}
