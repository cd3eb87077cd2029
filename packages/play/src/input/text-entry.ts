import type { Choice } from "@cosmic/core";
import type { Controller } from "./controller.ts";

/** The most characters that the rules are ever given. */
const LONGEST = 100;

/** A line of text that a person is typing for a choice. A host shows it, and edits `text`. */
export class TextEntry {
  readonly maxLength: number;
  #text = "";

  constructor(
    readonly controller: Controller,
    readonly choice: Choice,
  ) {
    this.maxLength = Math.min(choice.entry?.maxLength ?? 0, LONGEST);
    this.text = choice.entry?.initial ?? "";
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = [...text.replace(/\p{Cc}/gu, "")].slice(0, this.maxLength).join("");
  }

  /** The recorded input that brings the text to the rules. */
  get pick(): string {
    return `${this.choice.id}\n${this.text}`;
  }
}
