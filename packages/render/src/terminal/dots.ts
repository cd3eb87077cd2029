import { blend, contrast, type Paint, type Rgb } from "./colors.ts";
import type { Cell } from "./grid.ts";

/** A cell is two braille dots across and four down, which makes the dots about square. */
export const DOTS_ACROSS = 2;
export const DOTS_DOWN = 4;

const NO_INK = -1;
/** The bit of each dot in a braille character, left to right and then down. */
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/** By the quarters that are filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/**
 * A picture in two planes. Lines are ink, and become braille. Areas are paper, and become the
 * cells' backgrounds, because a field of dots looks pale and hides what is drawn on it.
 */
export class Dots {
  private readonly ink: Int32Array;
  private readonly paper: Int32Array;

  /** `faintest` is the least contrast with its paper at which ink is shown. */
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly background: Rgb,
    private readonly faintest: number,
  ) {
    this.ink = new Int32Array(width * height).fill(NO_INK);
    this.paper = new Int32Array(width * height).fill(background);
  }

  mark(x: number, y: number, paint: Paint): void {
    const index = y * this.width + x;
    const color = blend(this.paperAt(index), paint);
    if (contrast(color, this.paperAt(index)) >= this.faintest) this.ink[index] = color;
  }

  cover(x: number, y: number, paint: Paint): void {
    const index = y * this.width + x;
    this.paper[index] = blend(this.paperAt(index), paint);
    const ink = this.ink[index] ?? NO_INK;
    if (ink === NO_INK) return;
    const dimmed = blend(ink, paint);
    this.ink[index] = contrast(dimmed, this.paperAt(index)) >= this.faintest ? dimmed : NO_INK;
  }

  /** The nearest that one character and two colours come to a cell's eight dots. */
  cellAt(column: number, row: number): Cell {
    const corner = row * DOTS_DOWN * this.width + column * DOTS_ACROSS;
    const quarters = [corner, corner + 2 * this.width].flatMap((index) => [
      this.paperAt(index + this.width),
      this.paperAt(index + this.width + 1),
    ]);
    const background = commonest(quarters);
    let bits = 0;
    let color = background;
    for (const [dot, bit] of BRAILLE_BITS.entries()) {
      const ink = this.ink[corner + (dot >> 1) * this.width + (dot & 1)] ?? NO_INK;
      if (ink === NO_INK) continue;
      bits |= bit;
      if (contrast(ink, background) > contrast(color, background)) color = ink;
    }
    if (bits) return { glyph: String.fromCharCode(0x2800 + bits), color, background };
    return edgeCell(quarters, background);
  }

  private paperAt(index: number): Rgb {
    return this.paper[index] ?? this.background;
  }
}

function edgeCell(quarters: readonly Rgb[], background: Rgb): Cell {
  let color = background;
  for (const paper of quarters) {
    if (contrast(paper, background) > contrast(color, background)) color = paper;
  }
  let bits = 0;
  for (const [quarter, paper] of quarters.entries()) {
    if (contrast(paper, color) < contrast(paper, background)) bits |= 1 << quarter;
  }
  return { glyph: QUARTERS.charAt(bits), color, background };
}

function commonest([a = 0, b, c, d]: readonly Rgb[]): Rgb {
  if (a === b || a === c || a === d) return a;
  return (b === c || b === d ? b : c === d ? c : a) ?? a;
}
