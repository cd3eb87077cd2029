import type { Game } from "@cosmic/core";
import { type Child, element, labeled, messageOf } from "./dom.ts";
import { STYLES } from "./styles.ts";

const MOST_NOTICES = 4;

/** How a dialog looks and behaves. */
export interface DialogOptions {
  /** Its class, for the styles. */
  readonly kind?: string;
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
  log: HTMLElement | undefined;
  /** Passes on a game's message. */
  say = (text: string): void => this.notify(text);
  readonly root: HTMLElement;
  dialog: HTMLElement | undefined;
  back: (() => void) | undefined;
  readonly #notices = labeled(element("div", "notices"), "status");
  readonly #stage = element("div", "stage", this.picture, this.#notices);
  readonly #closing = new AbortController();
  readonly #sheets = new Map<string, CSSStyleSheet>();
  readonly #styled: Document | ShadowRoot;
  #wasLastClicked = true;

  constructor(parent: HTMLElement, game: Game) {
    const parts = [this.bar, this.#stage, this.side, this.desk, this.touch];
    this.root = element("div", "host", element("div", "layout", parts));
    this.root.tabIndex = -1;
    if (game.menu?.accent) this.root.style.setProperty("--accent", game.menu.accent);
    this.picture.style.background = game.screen?.background ?? "#000";
    parent.append(this.root);
    const tree = parent.getRootNode();
    this.#styled = tree instanceof ShadowRoot ? tree : document;
    this.addStyles(STYLES);
    this.listen(window, "pointerdown", (event) => {
      this.#wasLastClicked = event.composedPath().includes(this.root);
    });
  }

  /** Adds rules, once. In them `.@name` stands for the class `cosmic-name`. */
  addStyles(rules: string): void {
    if (this.#sheets.has(rules) || this.isClosed) return;
    // A constructed sheet needs no exception in a content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules.replaceAll(".@", ".cosmic-"));
    this.#sheets.set(rules, sheet);
    this.#styled.adoptedStyleSheets.push(sheet);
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
    const isUnclaimed = document.activeElement === document.body && this.#wasLastClicked;
    return isUnclaimed || this.root.contains(this.#styled.activeElement);
  }

  focus(): void {
    this.root.focus({ preventScroll: true });
  }

  /** Shows a line for a few seconds. */
  notify(text: string, kind = "notice"): void {
    const notice = element("p", kind, text);
    notice.onanimationend = () => notice.remove();
    this.#notices.append(notice);
    if (this.#notices.childElementCount > MOST_NOTICES) this.#notices.firstChild?.remove();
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

  /** Takes away what belonged to the last game. */
  clear(): void {
    for (const part of [this.desk, this.touch, this.log]) part?.replaceChildren();
    for (const notice of this.#notices.querySelectorAll(".cosmic-notice")) notice.remove();
  }

  close(): void {
    this.#closing.abort();
    const ours = [...this.#sheets.values()];
    const styled = this.#styled;
    styled.adoptedStyleSheets = styled.adoptedStyleSheets.filter((sheet) => !ours.includes(sheet));
    this.root.remove();
  }
}

type AnyEventMap = WindowEventMap & DocumentEventMap;
