type Phrase = string | false | undefined;

/** Phrases side by side. */
export function row(...phrases: Phrase[]): string {
  return phrases.filter(Boolean).join("  ");
}

/** A row cut to the terminal's width: were it to wrap, the picture above would change size. */
export function status(...phrases: Phrase[]): string {
  const columns = process.stdout.columns || 80;
  const letters = [...row(...phrases)];
  return letters.length > columns ? `${letters.slice(0, columns - 1).join("")}…` : letters.join("");
}

/** The rows and columns that a dialog's frame, title and the footer take, with some to spare. */
const FRAME = { rows: 6, columns: 12 };

/** How many rows of a dialog fit the terminal. */
export function dialogRoom(): number {
  return Math.max((process.stdout.rows || 24) - FRAME.rows, 1);
}

/** About how many rows a line takes in a dialog. */
export function heightOf(line: string): number {
  const width = Math.max((process.stdout.columns || 80) - FRAME.columns, 1);
  return Math.max(Math.ceil(line.length / width), 1);
}

/** Splits a page between paragraphs, into as many sheets as it needs. */
export function sheetsOf(paragraphs: readonly string[]): string[][] {
  const sheets: string[][] = [];
  let room = 0;
  for (const paragraph of paragraphs) {
    if (heightOf(paragraph) < room) sheets.at(-1)?.push("", paragraph);
    else {
      sheets.push([paragraph]);
      room = dialogRoom() + 1;
    }
    room -= heightOf(paragraph) + 1;
  }
  return sheets;
}
