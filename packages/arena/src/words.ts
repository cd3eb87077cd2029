const LONGEST = 300;

/** Text from a bot or a file name, as one short line that cannot drive a terminal. */
export function plain(text: string): string {
  const line = text.trim().replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ");
  return line.length > LONGEST ? `${line.slice(0, LONGEST)}…` : line;
}

/** `count(2, "game")` is "2 games". */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
