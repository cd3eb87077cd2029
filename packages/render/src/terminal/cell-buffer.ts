import { colorCode, type Rgb } from "./colors.ts";
import type { Letter } from "./letters.ts";

/** What one place on the screen shows. The right half of a wide letter has an empty glyph. */
export interface Cell {
  readonly glyph: string;
  readonly color: Rgb;
  readonly background: Rgb;
  readonly bold?: boolean;
}

/** How letters are written. Without a background, they keep the one that is there. */
export type Pen = Partial<Cell> & Pick<Cell, "color">;

/** A screenful of cells. */
export class CellBuffer {
  private readonly cells: Cell[];

  constructor(
    readonly columns: number,
    readonly rows: number,
    private readonly blank: Cell,
  ) {
    this.cells = new Array<Cell>(columns * rows).fill(blank);
  }

  at(column: number, row: number): Cell {
    return this.cells[row * this.columns + column] ?? this.blank;
  }

  set(column: number, row: number, cell: Cell): void {
    this.cells[row * this.columns + column] = cell;
  }

  /** Writes the letters that fit on the row. */
  write(letters: readonly Letter[], column: number, row: number, pen: Pen): void {
    if (row < 0 || row >= this.rows) return;
    let next = column;
    for (const { glyph, width } of letters) {
      if (next >= 0 && next + width <= this.columns) {
        const cell = { background: this.at(next, row).background, ...pen };
        this.erase(next, next + width, row);
        for (let part = 0; part < width; part++) {
          this.set(next + part, row, { ...cell, glyph: part === 0 ? glyph : "" });
        }
      }
      next += width;
    }
  }

  /** The escape sequences and glyphs that turn a screen that shows `before` into this one. */
  changesFrom(before: CellBuffer | undefined, colorDepth: number): string {
    const known = before?.columns === this.columns && before.rows === this.rows;
    let output = "";
    let style: string | undefined;
    for (let row = 0; row < this.rows; row++) {
      let cursor = -1;
      for (let column = 0; column < this.columns; column++) {
        const cell = this.at(column, row);
        if (cell.glyph === "" || (known && same(cell, before.at(column, row)))) continue;
        if (cursor !== column) output += `\x1b[${row + 1};${column + 1}H`;
        const wanted = styleOf(cell, colorDepth);
        if (wanted !== style) output += `\x1b[${wanted}m`;
        style = wanted;
        output += cell.glyph;
        // Terminals disagree about the width of some letters, so the cursor is placed anew.
        cursor = /^[ -~\u2500-\u259f\u2800-\u28ff]$/.test(cell.glyph) ? column + 1 : -1;
      }
    }
    return output && `${output}\x1b[0m`;
  }

  /** Blanks the other half of any wide letter that straddles an end of the span. */
  private erase(from: number, to: number, row: number): void {
    const clear = (column: number): void =>
      this.set(column, row, { ...this.at(column, row), glyph: " " });
    if (from > 0 && this.at(from, row).glyph === "") clear(from - 1);
    if (to < this.columns && this.at(to, row).glyph === "") clear(to);
  }
}

function same(a: Cell, b: Cell): boolean {
  return (
    a.glyph === b.glyph && a.color === b.color && a.background === b.background && a.bold === b.bold
  );
}

function styleOf({ color, background, bold }: Cell, depth: number): string {
  const weight = bold ? "1" : "22";
  if (depth < 4) return weight;
  return `${weight};${colorCode(color, depth, "fore")};${colorCode(background, depth, "back")}`;
}
