import { messageOf } from "@cosmic/core/internal";
import { StateError } from "@cosmic/state";
import { explain } from "../phrases.ts";
import type { SessionWords } from "../words.ts";
import type { Notices } from "./notices.ts";

export interface ProblemOptions {
  /** Whether the player is the author, who is shown causes and stopped by what cannot be saved. */
  readonly isDevelopment?: boolean | undefined;
  /** Given each error that the player is told of only in plain words. */
  readonly report?: (error: unknown) => void;
}

/** Puts errors into words: plain ones for a player, and the cause and the cure for the author. */
export class Problems {
  constructor(
    readonly words: SessionWords,
    readonly notices: Notices,
    readonly options: ProblemOptions,
  ) {}

  warn(text: string, cause?: unknown): void {
    if (cause) this.options.report?.(cause);
    this.notices.add("problem", this.#withCause(text, cause));
  }

  /** Why something that the player tried has failed. */
  explain(error: unknown): string {
    const reason = error instanceof StateError ? error.reason : "damaged";
    if (reason === "damaged") return explain(error, this.words);
    this.options.report?.(error);
    return this.#withCause(this.words.whyRefused[reason], error);
  }

  /** Why a saved game cannot be loaded. */
  refusal(error: unknown): string {
    const reason = error instanceof StateError ? error.reason : "mismatch";
    return this.#withCause(this.words.unreadableSave(this.words.whyRefused[reason]), error);
  }

  #withCause(text: string, cause: unknown): string {
    return cause && this.options.isDevelopment ? `${text} (${messageOf(cause)})` : text;
  }
}
