import type { Point } from "@cosmic/math";

/** Whole dots, from the first column and row up to but not including the last. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

type Plot = (x: number, y: number) => void;

export function holds({ left, top, right, bottom }: Bounds, x: number, y: number): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

/** Plots the dots on a line. Its cost depends on the part within `clip`, however long it is. */
export function traceLine(from: Point, to: Point, clip: Bounds, plot: Plot): void {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [enterX, leaveX] = within(from.x, across, clip.left, clip.right);
  const [enterY, leaveY] = within(from.y, down, clip.top, clip.bottom);
  const [enter, leave] = [Math.max(enterX, enterY, 0), Math.min(leaveX, leaveY, 1)];
  if (!(enter <= leave)) return;
  const steps = Math.ceil(Math.max(Math.abs(across), Math.abs(down)) * (leave - enter));
  for (let step = 0; step <= steps; step++) {
    const share = enter + ((leave - enter) * step) / (steps || 1);
    const [x, y] = [Math.floor(from.x + across * share), Math.floor(from.y + down * share)];
    if (holds(clip, x, y)) plot(x, y);
  }
}

/** The shares of a move between which it lies from `low` to `high`. */
function within(start: number, move: number, low: number, high: number): [number, number] {
  if (move === 0) return start >= low && start <= high ? [0, 1] : [1, 0];
  const [a, b] = [(low - start) / move, (high - start) / move];
  return [Math.min(a, b), Math.max(a, b)];
}

/** Plots the dots whose centres lie inside a polygon, once each. */
export function fillPolygon(points: readonly Point[], clip: Bounds, plot: Plot): void {
  const box = boundsOf(points);
  const bottom = Math.min(box.bottom, clip.bottom);
  for (let y = Math.max(Math.floor(box.top), clip.top); y < bottom; y++) {
    const crossings = crossingsAt(points, y + 0.5);
    for (let pair = 0; pair < crossings.length; pair += 2) {
      const from = Math.max(Math.round(crossings[pair] ?? 0), clip.left);
      const to = Math.min(Math.round(crossings[pair + 1] ?? 0), clip.right);
      for (let x = from; x < to; x++) plot(x, y);
    }
  }
}

export function encloses(points: readonly Point[], { x, y }: Point): boolean {
  return crossingsAt(points, y).filter((crossing) => crossing < x).length % 2 === 1;
}

function crossingsAt(points: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  for (const [index, to] of points.entries()) {
    const from = points.at(index - 1) ?? to;
    if (from.y <= y === to.y <= y) continue;
    crossings.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
  }
  return crossings.sort((a, b) => a - b);
}

export function boundsOf(points: readonly Point[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, top, right, bottom };
}
