import type { Point } from "@cosmic/math";
import type { Cell } from "./cell-buffer.ts";
import { blend, contrast, type Paint, type Rgb } from "./colors.ts";

/** A cell is two braille dots across and four down, which makes the dots about square. */
export const DOTS_ACROSS = 2;
export const DOTS_DOWN = 4;

/** The least contrast that is shown. Without colour a dot cannot be dim, so more is left out. */
const FAINTEST = { color: 28, plain: 72 };
const EDGE = 48;
const NO_INK = -1;
/** The bit of each dot in a braille character, left to right and then down. */
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/** By the quarters that are filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/**
 * A picture in two planes. Lines are ink, and become braille. Areas are paper, and become the
 * cells' backgrounds, because a field of dots looks pale and hides what is drawn on it.
 */
export class DotBuffer {
  private readonly ink: Int32Array;
  private readonly paper: Int32Array;

  private readonly faintest: number;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly background: Rgb,
    private readonly inColor: boolean,
  ) {
    this.faintest = inColor ? FAINTEST.color : FAINTEST.plain;
    this.ink = new Int32Array(width * height).fill(NO_INK);
    this.paper = new Int32Array(width * height).fill(background);
  }

  paperUnder({ x, y }: Point): Rgb {
    return this.paperAt(Math.floor(y) * this.width + Math.floor(x));
  }

  mark(x: number, y: number, paint: Paint): void {
    const index = y * this.width + x;
    const color = blend(this.paperAt(index), paint);
    if (contrast(color, this.paperAt(index)) >= this.faintest) this.ink[index] = color;
  }

  cover(x: number, y: number, paint: Paint): void {
    const index = y * this.width + x;
    const paper = blend(this.paperAt(index), paint);
    // Blocks are coarse, so a tint that is subtle elsewhere would only be noise here.
    if (contrast(paper, this.paperAt(index)) >= this.faintest) this.paper[index] = paper;
    const ink = this.ink[index] ?? NO_INK;
    if (ink === NO_INK) return;
    const dimmed = blend(ink, paint);
    this.ink[index] = contrast(dimmed, this.paperAt(index)) >= this.faintest ? dimmed : NO_INK;
  }

  /** The nearest that one character and two colours come to a cell's eight dots. */
  cellAt(column: number, row: number): Cell {
    const corner = row * DOTS_DOWN * this.width + column * DOTS_ACROSS;
    if (this.inColor && this.isBlank(corner)) {
      const paper = this.paperAt(corner);
      return { glyph: " ", color: paper, background: paper };
    }
    const quarters = [corner, corner + 2 * this.width].flatMap((index) => [
      this.paperAt(index + this.width),
      this.paperAt(index + this.width + 1),
    ]);
    const background = commonest(quarters);
    const places = BRAILLE_BITS.map((_, dot) => corner + (dot >> 1) * this.width + (dot & 1));
    const inks = places.map((index) => this.ink[index] ?? NO_INK);
    const color = boldest(inks, background);
    let bits = 0;
    for (const [dot, ink] of inks.entries()) {
      // A cell has one colour, which would make a faint detail as strong as the outline beside it.
      const shows = ink !== NO_INK && contrast(ink, background) > contrast(color, background) / 2;
      if (shows || (!this.inColor && this.isEdge(places[dot] ?? 0))) bits |= BRAILLE_BITS[dot] ?? 0;
    }
    if (bits) return { glyph: String.fromCharCode(0x2800 + bits), color, background };
    return this.inColor ? edgeCell(quarters, background) : { glyph: " ", color, background };
  }

  /** Whether a cell has one paper and no ink. Most have, and they need none of the choosing. */
  private isBlank(corner: number): boolean {
    for (let dot = 0; dot < BRAILLE_BITS.length; dot++) {
      const index = corner + (dot >> 1) * this.width + (dot & 1);
      if (this.ink[index] !== NO_INK || this.paper[index] !== this.paper[corner]) return false;
    }
    return true;
  }

  /** Without colour there is no paper, so an area is shown by the dots along its edge. */
  private isEdge(index: number): boolean {
    const right = (index + 1) % this.width === 0 ? index : index + 1;
    const below = index + this.width < this.paper.length ? index + this.width : index;
    return [right, below].some((next) => contrast(this.paperAt(index), this.paperAt(next)) >= EDGE);
  }

  private paperAt(index: number): Rgb {
    return this.paper[index] ?? this.background;
  }
}

function edgeCell(quarters: readonly Rgb[], background: Rgb): Cell {
  const color = boldest(quarters, background);
  let bits = 0;
  for (const [quarter, paper] of quarters.entries()) {
    if (contrast(paper, color) < contrast(paper, background)) bits |= 1 << quarter;
  }
  return { glyph: QUARTERS.charAt(bits), color, background };
}

function boldest(colors: readonly Rgb[], background: Rgb): Rgb {
  let best = background;
  for (const color of colors) {
    if (color !== NO_INK && contrast(color, background) > contrast(best, background)) best = color;
  }
  return best;
}

function commonest([a = 0, b, c, d]: readonly Rgb[]): Rgb {
  if (a === b || a === c || a === d) return a;
  return (b === c || b === d ? b : c === d ? c : a) ?? a;
}
