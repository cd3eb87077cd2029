import type { Point } from "@cosmic/math";
import { type Drawing, type Group, place } from "../scene/drawing.ts";
import { MIDDLE } from "../sprites/frames.ts";
import type { Rectangle, Size } from "../support/rectangle.ts";
import { type Block, blockOf, deferred, sized } from "./bounds.ts";

/** Where an item goes in a cell that is larger than it. */
export type Alignment = "start" | "center" | "end";

/** What every layout takes. */
export interface FrameOptions {
  /** The point that sits on the origin, from 0, 0 at the top left to 1, 1. Defaults to the middle. */
  readonly anchor?: Point;
  /** The space round the items. Defaults to 0. */
  readonly padding?: number;
  /** Draws what is behind the items, centred on its origin, given the size with the padding. */
  readonly background?: (size: Size) => Drawing;
}

/** See {@link row} and {@link column}. */
export interface StackOptions extends FrameOptions {
  /** The space between items. Defaults to 0. */
  readonly gap?: number;
  /** Lines up the items' tops or left sides, their middles, or their other sides. Defaults to middles. */
  readonly align?: Alignment;
}

/** See {@link grid}. */
export interface GridOptions extends StackOptions {
  /** How many items are in a row. */
  readonly columns: number;
}

const SHARES = { start: 0, center: 0.5, end: 1 };

/**
 * Puts drawings side by side, each in the room that it needs. `false` and `undefined` take none.
 * @example row([sprite(coin), text(this.gold)], { gap: 4, anchor: { x: 0, y: 0 } })
 */
export function row(items: readonly Drawing[], options: StackOptions = {}): Group {
  return grid(items, { ...options, columns: Infinity });
}

/**
 * Puts drawings one below another. See {@link row}.
 * @example column([text("Shop", { size: 24 }), row(wares, { gap: 8 })], { gap: 12 })
 */
export function column(items: readonly Drawing[], options: StackOptions = {}): Group {
  return grid(items, { ...options, columns: 1 });
}

/**
 * Puts drawings in rows. Each column is as wide as its widest item, and each row as tall as its tallest.
 * @throws RangeError if `columns` is less than 1.
 * @example grid(this.items.map(slotOf), { columns: 4, gap: 2 })
 */
export function grid(items: readonly Drawing[], options: GridOptions): Group {
  const { gap = 0, align = "center" } = options;
  const columns = Math.floor(options.columns);
  if (!(columns >= 1))
    throw new RangeError(`columns: expected 1 or more, found ${options.columns}`);
  return deferred((layout) => {
    const blocks = items.filter(Boolean).map((item) => blockOf(item, layout));
    const [widths, heights]: [number[], number[]] = [[], []];
    for (const [at, { width, height }] of blocks.entries()) {
      const [across, down] = [at % columns, Math.floor(at / columns)];
      widths[across] = Math.max(widths[across] ?? 0, width);
      heights[down] = Math.max(heights[down] ?? 0, height);
    }
    const [lefts, tops] = [startsOf(widths, gap), startsOf(heights, gap)];
    const cells = blocks.map((block, at) => {
      const [across, down] = [at % columns, Math.floor(at / columns)];
      const [x = 0, width = 0] = [lefts[across], widths[across]];
      const [y = 0, height = 0] = [tops[down], heights[down]];
      return inCell(block, { x, y, width, height }, SHARES[align]);
    });
    return framed(cells, { width: lengthOf(widths, gap), height: lengthOf(heights, gap) }, options);
  });
}

/** Gives content, whose top left corner is its origin, its padding, background and anchor. */
export function framed(content: Drawing, inner: Size, options: FrameOptions): Group {
  const { anchor = MIDDLE, padding = 0, background } = options;
  const [width, height] = [inner.width + 2 * padding, inner.height + 2 * padding];
  const [x, y] = [-width * anchor.x, -height * anchor.y];
  const parts = [
    place(background?.({ width, height }), { x: x + width / 2, y: y + height / 2 }),
    place(content, { x: x + padding, y: y + padding }),
  ];
  return sized(parts, { x, y, width, height });
}

function inCell(block: Block, cell: Rectangle, share: number): Group {
  const x = cell.x + (cell.width - block.width) * share;
  const y = cell.y + (cell.height - block.height) * share;
  const moved = place(block.drawing, { x: x - block.x, y: y - block.y });
  return sized(moved, { x, y, width: block.width, height: block.height });
}

function startsOf(lengths: readonly number[], gap: number): number[] {
  let next = 0;
  return lengths.map((length) => {
    const start = next;
    next += length + gap;
    return start;
  });
}

function lengthOf(lengths: readonly number[], gap: number): number {
  return lengths.reduce((sum, length) => sum + length, gap * Math.max(lengths.length - 1, 0));
}
