import type { KeyReport } from "./decoder.ts";

/**
 * What a key is as a command: its character in lower case, or else its name, as in `"Enter"`.
 * A keyboard of another alphabet has no Q, so its letters stand for the US ones in their places.
 */
export function commandKeyOf({ text, code }: KeyReport): string {
  const isOtherAlphabet = /^(?!\p{Script=Latin})\p{Letter}$/u.test(text) && code.startsWith("Key");
  return (isOtherAlphabet ? code.slice("Key".length) : text).toLowerCase() || code;
}
