import { messageOf } from "@cosmic/core/internal";

/** The exit code that shells give a command ended by Ctrl-C. */
export const INTERRUPTED = 130;

/** An error whose message is the whole line to print, where a format fixes its wording. */
export class ExactError extends Error {}

/** Text from a file, a bot or an argument, as one line that cannot drive the terminal. */
export function oneLine(text: string): string {
  return text.trim().replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, " ");
}

/** Prints an error as one line, and makes the command fail when it ends. */
export function report(error: unknown): void {
  const message = oneLine(messageOf(error));
  process.stderr.write(error instanceof ExactError ? `${message}\n` : `error: ${message}\n`);
  process.exitCode = 1;
}
