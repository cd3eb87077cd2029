import { messageOf } from "@cosmic/core/internal";
import type { SessionWords } from "./words.ts";

type Phrase = string | false | undefined;

/** Phrases on one line, without those that are missing. */
export function joined(...phrases: Phrase[]): string {
  return phrases.filter(Boolean).join(" · ");
}

/** A length of time, as in `"1:05"`. */
export function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** Whether code could not be fetched. Browsers and bundlers tell that only by their wording. */
export function isFailedDownload(error: unknown): boolean {
  return /dynamically imported module|module script failed|Loading chunk/.test(messageOf(error));
}

/** An error as a player should be told of it. */
export function explain(error: unknown, words: SessionWords): string {
  return isFailedDownload(error) ? words.downloadFailed : messageOf(error);
}
