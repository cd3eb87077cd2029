import type { ChoicePicker } from "../../input/choice-picker.ts";
import type { TextEntry } from "../../input/text-entry.ts";
import type { InputWords } from "../../input/words.ts";
import { element, setText } from "../dom.ts";

const DOUBLE_PRESS_MS = 400;

/** A real text field for a choice with an `entry`, so that phones' keyboards and input methods work. */
export class EntryForm {
  readonly form: HTMLFormElement;
  readonly #picker: ChoicePicker;
  readonly #root: HTMLElement;
  readonly #question = element("p");
  readonly #field = Object.assign(element("input"), {
    autocomplete: "off",
    dir: "auto",
    enterKeyHint: "done",
    spellcheck: false,
  });
  #shown: TextEntry | undefined;
  /** When Enter may first accept what the field began with. */
  #seenAt = 0;

  constructor(picker: ChoicePicker, root: HTMLElement, words: InputWords) {
    this.#picker = picker;
    this.#root = root;
    const cancel = Object.assign(element("button", "", words.cancelEntry), { type: "button" });
    const accept = element("button", "", words.acceptEntry);
    this.form = element("form", "entry", this.#question, this.#field, accept, cancel);
    this.form.hidden = true;
    cancel.onclick = () => picker.cancelEntry();
    this.#field.oninput = () => {
      this.#seenAt = 0;
      if (this.#shown) this.#shown.text = this.#field.value;
    };
    this.form.onsubmit = (event) => {
      event.preventDefault();
      picker.submitEntry();
    };
    this.form.onkeydown = (event) => {
      // While an input method is composing, even Escape is its own.
      event.stopPropagation();
      // The key that opened the form may still be down, or have been pressed twice.
      const isStale = event.repeat || (event.key !== "Escape" && event.timeStamp < this.#seenAt);
      if (isStale && /^(Enter|Escape| )$/.test(event.key)) event.preventDefault();
      else if (event.key === "Escape" && !event.isComposing) picker.cancelEntry();
    };
  }

  /** Shows the field for an entry, or hides it. */
  show(entry: TextEntry | undefined, question: string): void {
    if (entry === this.#shown) return;
    const hadFocus = this.form.matches(":focus-within");
    this.#shown = entry;
    this.form.hidden = !entry;
    if (!entry) {
      if (hadFocus) this.#root.focus({ preventScroll: true });
      return;
    }
    this.#seenAt = performance.now() + DOUBLE_PRESS_MS;
    const { text: value, maxLength, choice } = entry;
    setText(this.#question, question || choice.label);
    Object.assign(this.#field, { value, maxLength, ariaLabel: question || choice.label });
    this.focus();
    this.#field.select();
  }

  focus(): void {
    if (this.#picker.entry) this.#field.focus({ preventScroll: true });
  }
}
