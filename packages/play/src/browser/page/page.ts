import type { Game } from "@cosmic/core";
import { element } from "../dom.ts";
import { onTap } from "../input/tap.ts";
import { Focus } from "./focus.ts";
import css from "./page.css?inline";
import { Styles } from "./styles.ts";

/** The host's elements: the picture, and the boxes round it that other parts fill. */
export class Page {
  readonly picture = element("div", "picture");
  readonly bar = element("div", "bar");
  /** Holds the picture, and whatever floats over it. */
  readonly stage = element("div", "stage", this.picture);
  readonly side = element("div", "side");
  /** Under the picture: dials, or a replay's timeline. */
  readonly footer = element("div", "footer");
  readonly touch = element("div", "touch");
  readonly layout = element(
    "div",
    "layout",
    this.bar,
    this.stage,
    this.side,
    this.footer,
    this.touch,
  );
  readonly root = element("div", "host", element("div", "frame", this.layout));
  readonly styles = new Styles(this.root);
  readonly focus: Focus;
  readonly #closing = new AbortController();
  /** Aborted when the game is unmounted. */
  readonly signal = this.#closing.signal;

  constructor(parent: HTMLElement, game: Game) {
    this.root.tabIndex = -1;
    if (game.menu?.accent) this.root.style.setProperty("--cosmic-game-accent", game.menu.accent);
    this.picture.style.background = game.screen?.background ?? "#000";
    if (isSizedFromOutside(parent)) this.root.classList.add("cosmic-fitted");
    parent.append(this.root);
    this.styles.add(css);
    this.styles.follow();
    this.focus = new Focus(this.root, this.signal);
  }

  /** Listens until the game is unmounted. */
  listen<Type extends keyof AnyEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: AnyEventMap[Type]) => void,
  ): void {
    target.addEventListener(type, listener as EventListener, { signal: this.signal });
  }

  /** A button for use during play. */
  button(label: string, action: () => void, kind = ""): HTMLButtonElement {
    const button = Object.assign(element("button", kind, label), { type: "button" });
    onTap(button, ({ detail }) => {
      // Left with the focus, a clicked button would take the Space that was meant for the game.
      if (detail > 0) this.focus.take();
      action();
    });
    return button;
  }

  close(): void {
    this.#closing.abort();
    this.root.remove();
    this.styles.follow();
  }
}

/** Whether an element takes the room that a flex or grid layout has left over. */
function isSizedFromOutside(element: HTMLElement): boolean {
  const layout = element.parentElement && getComputedStyle(element.parentElement).display;
  return Number(getComputedStyle(element).flexGrow) > 0 || !!layout?.endsWith("grid");
}

type AnyEventMap = WindowEventMap & DocumentEventMap;
