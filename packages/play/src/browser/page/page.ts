import type { Game } from "@cosmic/core";
import { type Child, element, fill, labeled, messageOf } from "./dom.ts";
import { STYLES } from "./styles.ts";

const MOST_NOTICES = 4;
const MOST_LOG_LINES = 200;

/** How a dialog looks and behaves. */
export interface DialogOptions {
  readonly kind?: "start" | "ending" | "ending cosmic-bottom" | "menu";
  /** What Escape and the gamepad's B do. */
  readonly back?: () => void;
}

/** The host's elements: the picture, what surrounds it, and one dialog at a time over it. */
export class Page {
  readonly picture = element("div", "picture");
  readonly bar = element("div", "bar");
  /** Under the picture: dials, or a replay's timeline. */
  readonly desk = element("div", "desk");
  readonly touch = element("div", "touch");
  readonly side = element("div", "side");
  readonly log = labeled(element("div", "log"), "log", "Messages");
  readonly root: HTMLElement;
  dialog: HTMLElement | undefined;
  back: (() => void) | undefined;
  readonly #notices = labeled(element("div", "notices"), "status");
  readonly #stage = element("div", "stage", this.picture, this.#notices);
  readonly #closing = new AbortController();

  constructor(parent: HTMLElement, game: Game) {
    const parts = [this.bar, this.#stage, this.side, this.desk, this.touch];
    this.root = element("div", "host", element("div", "layout", parts));
    this.root.tabIndex = -1;
    if (game.menu?.accent) this.root.style.setProperty("--accent", game.menu.accent);
    if (game.menu?.log) this.side.append(this.log);
    this.picture.style.background = game.screen?.background ?? "#000";
    parent.append(this.root);

    // A constructed sheet needs no exception in a content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    const tree = parent.getRootNode();
    const owner = tree instanceof ShadowRoot ? tree : document;
    owner.adoptedStyleSheets = [...owner.adoptedStyleSheets, sheet];
    this.#closing.signal.onabort = () => {
      owner.adoptedStyleSheets = owner.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }

  get isClosed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** Listens until the game is unmounted. */
  listen<Type extends keyof AnyEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: AnyEventMap[Type]) => void,
  ): void {
    target.addEventListener(type, listener as EventListener, { signal: this.#closing.signal });
  }

  /** A button whose failures are shown to the player. */
  button(label: string, action: () => unknown, kind = ""): HTMLButtonElement {
    const button = element("button", kind, label);
    button.type = "button";
    button.onclick = ({ detail }) => {
      // Left with the focus, a clicked button would take the Space that was meant for the game.
      if (detail > 0 && !this.dialog) this.focus();
      this.attempt(action);
    };
    return button;
  }

  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.warn(messageOf(error));
    }
  }

  /** Replaces any dialog, and puts the focus on its main button. */
  open(label: string, { kind = "menu", back }: DialogOptions, ...content: Child[]): void {
    const hadFocus = this.hasFocus;
    this.dialog?.remove();
    this.dialog = labeled(element("div", `dialog cosmic-${kind}`), "dialog", label);
    this.dialog.append(element("div", "panel", content));
    this.back = back;
    this.#stage.after(this.dialog);
    const main = this.dialog.querySelector<HTMLElement>(".cosmic-main");
    if (hadFocus) (main ?? this.dialog.querySelector("button"))?.focus({ preventScroll: true });
  }

  dismiss(): void {
    if (this.hasFocus) this.focus();
    this.dialog?.remove();
    this.dialog = this.back = undefined;
  }

  /** Whether keys are meant for this game, and not for something else on the page. */
  get hasFocus(): boolean {
    const { activeElement } = this.root.getRootNode() as Document;
    return document.activeElement === document.body || this.root.contains(activeElement);
  }

  focus(): void {
    this.root.focus({ preventScroll: true });
  }

  /** Shows a line for a few seconds. */
  notify(text: string, kind = "notice"): void {
    const notice = element("p", kind, text);
    notice.onanimationend = () => notice.remove();
    append(this.#notices, notice, MOST_NOTICES);
  }

  /** Shows a problem: in the dialog for as long as that lasts, or else as a notice. */
  warn(text: string): void {
    const panel = this.dialog?.firstElementChild;
    if (!panel) {
      this.notify(text, "problem");
      return;
    }
    panel.querySelector(":scope>.cosmic-problem")?.remove();
    const problem = labeled(element("p", "problem", text), "alert");
    panel.append(problem);
    problem.scrollIntoView({ block: "nearest" });
  }

  /** Passes on a game's message. */
  say(text: string): void {
    if (this.log.parentNode) append(this.log, element("p", "", text), MOST_LOG_LINES, "prepend");
    else this.notify(text);
  }

  /** Takes away what belonged to the last game. */
  clear(): void {
    for (const part of [this.desk, this.touch, this.log]) fill(part);
    for (const notice of this.#notices.querySelectorAll(".cosmic-notice")) notice.remove();
  }

  close(): void {
    this.#closing.abort();
    this.root.remove();
  }
}

type AnyEventMap = WindowEventMap & DocumentEventMap;

function append(
  list: Element,
  line: Element,
  most: number,
  end: "append" | "prepend" = "append",
): void {
  list[end](line);
  if (list.childElementCount > most)
    (end === "append" ? list.firstChild : list.lastChild)?.remove();
}
