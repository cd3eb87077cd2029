import { visualOrder } from "../text/bidi.ts";
import { directionOf } from "../text/lines.ts";
import type { CellBuffer } from "./cell-buffer.ts";
import { BLACK, paintOf, WHITE } from "./colors.ts";
import { type Letter, lettersOf, widthOf, wrap } from "./letters.ts";

/** Words that a host shows beside a scene. Long lines are wrapped. */
export interface Captions {
  /** Lines under the picture, which shrinks to make room. */
  readonly footer?: readonly string[];
  /** A framed box over the middle of the picture. */
  readonly dialog?: Dialog | undefined;
}

/** A title over some lines. */
export interface Dialog {
  /** The heading. */
  readonly title: string;
  /** What is under it. */
  readonly lines: readonly string[];
  /** The title's colour. */
  readonly color?: string | undefined;
  /** The colour behind the title. */
  readonly background?: string | undefined;
}

const FOOTER = { color: 0xb0b8c0, background: BLACK };
const DIALOG = { color: WHITE, background: BLACK };
const FRAME = { color: 0x8090a0, background: BLACK };

/** The footer's rows. They never take more than a third of the screen. */
export function footerRows({ footer = [] }: Captions, columns: number, rows: number): Letter[][] {
  return footer.flatMap((line) => rowsOf(line, columns)).slice(0, Math.floor(rows / 3));
}

export function writeFooter(lines: readonly Letter[][], cells: CellBuffer): void {
  for (const [index, letters] of lines.entries()) {
    const row = cells.rows - lines.length + index;
    cells.write(lettersOf(" ".repeat(cells.columns)), 0, row, FOOTER);
    cells.write(letters, Math.floor((cells.columns - widthOf(letters)) / 2), row, FOOTER);
  }
}

export function writeDialog({ dialog }: Captions, cells: CellBuffer, rows: number): void {
  if (!dialog) return;
  const room = Math.max(cells.columns - 6, 1);
  const title = rowsOf(dialog.title, room);
  const lines = [...title, [], ...dialog.lines.flatMap((line) => rowsOf(line, room))];
  const width = Math.max(...lines.map(widthOf));
  const left = Math.floor((cells.columns - width - 6) / 2);
  const top = Math.max(Math.floor((rows - lines.length - 2) / 2), 0);
  const frame = (row: number, [start, middle = "", end]: string): void =>
    cells.write(lettersOf(`${start}${middle.repeat(width + 4)}${end}`), left, top + row, FRAME);

  const { color = "#fff", background = "#000" } = dialog;
  const heading = { color: paintOf(color).rgb, background: paintOf(background).rgb, bold: true };

  frame(0, "╭─╮");
  for (const [index, letters] of lines.entries()) {
    const isTitle = index < title.length;
    const indent = isTitle ? Math.floor((width - widthOf(letters)) / 2) : 0;
    frame(index + 1, "│ │");
    if (isTitle) cells.write(lettersOf(" ".repeat(width + 4)), left + 1, top + index + 1, heading);
    cells.write(letters, left + 3 + indent, top + index + 1, isTitle ? heading : DIALOG);
  }
  frame(lines.length + 1, "╰─╯");
}

/** Some words, wrapped, with each row's letters from left to right. */
function rowsOf(words: string, columns: number): Letter[][] {
  const direction = directionOf(words);
  return wrap(lettersOf(words), columns).map((letters) => {
    const text = letters.map(({ glyph }) => glyph).join("");
    return visualOrder({ text, direction }).flatMap(({ character }) => lettersOf(character));
  });
}
