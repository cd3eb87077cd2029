import type { Choice } from "@cosmic/core";
import type { ChoicePicker } from "../../input/choice-picker.ts";
import type { InputWords } from "../../input/words.ts";
import { element, fill, labeled, setText } from "../dom.ts";
import css from "./choice-panel.css?inline";
import { EntryForm } from "./entry-form.ts";

export { ChoicePicker } from "../../input/choice-picker.ts";

/** What the panel needs of the page. */
export interface ChoicePanelOptions {
  readonly root: HTMLElement;
  readonly picture: HTMLElement;
  readonly words: InputWords;
  isPlaying(): boolean;
  addStyles(css: string): void;
}

/** The page's part in a game's choices: it tells a screen reader of them, and takes typed text. */
export class ChoicePanel {
  readonly #picker: ChoicePicker;
  readonly #options: ChoicePanelOptions;
  readonly #entry: EntryForm;
  readonly #prompt = Object.assign(element("p"), { ariaLive: "polite", ariaAtomic: "true" });
  readonly #focus = Object.assign(element("p"), { ariaLive: "polite", ariaAtomic: "true" });
  readonly #buttons = element("div");
  readonly #spoken = element("div", "spoken", this.#prompt, this.#focus, this.#buttons);
  readonly #closing = new AbortController();
  /** The ids and words of the buttons. */
  #listed = "";

  constructor(picker: ChoicePicker, options: ChoicePanelOptions) {
    const { root, picture, words } = options;
    this.#picker = picker;
    this.#options = options;
    this.#entry = new EntryForm(picker, root, words);
    labeled(this.#buttons, "group", words.choices);
    options.addStyles(css);
    picture.after(this.#spoken, this.#entry.form);
    const { signal } = this.#closing;
    root.addEventListener("pointerdown", (event) => this.#tapBeside(event), { signal });
    // A phone brings up its keyboard only for a focus that is given as the finger lifts.
    for (const type of ["touchend", "mousedown"]) {
      picture.addEventListener(type, (event) => this.#focusField(event), { signal });
    }
  }

  update(): void {
    const picker = this.#picker;
    const { controller, prompt, focus, entry } = picker;
    const isPlaying = this.#options.isPlaying();
    const offer = controller && isPlaying ? picker.offerTo(controller) : [];
    this.#entry.show(isPlaying ? entry : undefined, prompt);
    setText(this.#prompt, isPlaying ? prompt : "");
    const at = offer.findIndex(({ id }) => id === focus);
    const focused = offer[at];
    // "Next" after every line would only be in the way.
    const isWorthSaying = focused && focused.role !== "next";
    const { focusedChoice } = this.#options.words;
    setText(this.#focus, isWorthSaying ? focusedChoice(focused.label, at + 1, offer.length) : "");
    this.#list(offer);
  }

  remove(): void {
    this.#closing.abort();
    this.#entry.show(undefined, "");
    this.#entry.form.remove();
    this.#spoken.remove();
  }

  /** A screen reader presses buttons of the page, and cannot find those in the picture. */
  #list(offer: readonly Choice[]): void {
    const listed = JSON.stringify(offer.map(({ id, label }) => [id, label]));
    if (listed === this.#listed) return;
    this.#listed = listed;
    const hadFocus = this.#buttons.matches(":focus-within");
    const buttons = offer.map(({ id, label }) => {
      const onclick = (): void => {
        const { controller } = this.#picker;
        if (controller) this.#picker.pick(controller, id);
        this.update();
      };
      return Object.assign(element("button", "", label), { type: "button", tabIndex: -1, onclick });
    });
    fill(this.#buttons, buttons);
    if (hadFocus) (buttons[0] ?? this.#options.root).focus({ preventScroll: true });
  }

  /** On a phone the picture is small, and the thumbs are below it. */
  #tapBeside({ target, button }: PointerEvent): void {
    const isFree = target instanceof Element && target.matches(".cosmic-touch, .cosmic-layout");
    if (isFree && button === 0 && this.#options.isPlaying()) this.#picker.pickRole("next");
  }

  #focusField(event: Event): void {
    if (!this.#picker.entry) return;
    event.preventDefault();
    this.update();
    this.#entry.focus();
  }
}
