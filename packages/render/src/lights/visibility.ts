// biome-ignore-all lint/style/noNonNullAssertion: the hot loops index within their own bounds.
import { RADIANS } from "../figures/outline.ts";

// Directions are bearings from 0 to 4, which go once round a diamond. They sort as angles do, and
// need no trigonometry.
const TURN = 4;
/** The outline has a corner at least this often, so that it follows the rim and the walls' faces. */
const CORNER_EVERY = 1 / 4;
/** Chords between those corners stay outside the unit circle if they begin this far out. */
const RIM = 1.04;
/** An edge is the x and y of its start and its end, and how deep light goes into it. */
export const EDGE_SIZE = 5;

/** The nearest wall at one end of each wedge between two neighbouring bearings. */
class Hits {
  distances = new Float64Array(0);
  edges = new Int32Array(0);

  reset(count: number): void {
    if (this.edges.length < count) {
      this.distances = new Float64Array(2 * count);
      this.edges = new Int32Array(2 * count);
    }
    this.distances.fill(Infinity, 0, count);
    this.edges.fill(-1, 0, count);
  }

  offer(wedge: number, edge: number, distance: number): void {
    if (!(distance < this.distances[wedge]!)) return;
    this.distances[wedge] = distance;
    this.edges[wedge] = edge;
  }
}

// Kept between calls, since a frame has many lights.
const starts: Hits = /* @__PURE__ */ new Hits();
const ends: Hits = /* @__PURE__ */ new Hits();

/**
 * The visibility polygon of a light of radius 1 at the origin, as x and y in turn. It runs
 * clockwise for `spread` degrees from the right. Each of `edges` must run clockwise as seen from
 * the light.
 *
 * The ends of the edges cut the turn into wedges. No edge ends inside a wedge, so the nearest at
 * each side of the wedge is all that there is to find.
 */
export function visibilityPolygon(edges: readonly number[], spread: number): number[] {
  const last =
    spread >= 360 ? TURN : bearingOf(Math.cos(spread * RADIANS), Math.sin(spread * RADIANS));
  const bearings = bearingsOf(edges, last);
  findNearest(edges, bearings);
  const outline: number[] = [];
  for (let wedge = 0; bearings[wedge]! < last; wedge++) {
    const [first, second] = [starts.edges[wedge]!, ends.edges[wedge]!];
    if (wedge === 0 || first !== ends.edges[wedge - 1]) {
      addCorner(outline, bearings[wedge]!, starts.distances[wedge]!, edges[first + 4]);
    }
    if (first !== second && first >= 0 && second >= 0) addCrossing(outline, edges, first, second);
    addCorner(outline, bearings[wedge + 1]!, ends.distances[wedge]!, edges[second + 4]);
  }
  return outline;
}

/** Every bearing at which the outline may have a corner, in order and once each. */
function bearingsOf(edges: readonly number[], last: number): Float64Array {
  const all = new Float64Array(2 + TURN / CORNER_EVERY + (2 * edges.length) / EDGE_SIZE);
  let count = 0;
  for (let bearing = 0; bearing <= TURN; bearing += CORNER_EVERY) all[count++] = bearing;
  all[count++] = last;
  for (let at = 0; at < edges.length; at += EDGE_SIZE) {
    all[count++] = bearingOf(edges[at]!, edges[at + 1]!);
    all[count++] = bearingOf(edges[at + 2]!, edges[at + 3]!);
  }
  all.sort();
  let kept = 1;
  for (let at = 1; at < count; at++) if (all[at] !== all[kept - 1]) all[kept++] = all[at]!;
  return all.subarray(0, kept);
}

function findNearest(edges: readonly number[], bearings: Float64Array): void {
  const wedges = bearings.length - 1;
  starts.reset(wedges);
  ends.reset(wedges);
  for (let edge = 0; edge < edges.length; edge += EDGE_SIZE) {
    const x = edges[edge]!;
    const y = edges[edge + 1]!;
    const alongX = edges[edge + 2]! - x;
    const alongY = edges[edge + 3]! - y;
    const area = x * alongY - y * alongX;
    const stop = indexOf(bearings, bearingOf(edges[edge + 2]!, edges[edge + 3]!)) % wedges;
    let wedge = indexOf(bearings, bearingOf(x, y)) % wedges;
    for (; wedge !== stop; wedge = (wedge + 1) % wedges) {
      const [from, to] = [bearings[wedge]!, bearings[wedge + 1]!];
      starts.offer(wedge, edge, area / (xAt(from) * alongY - yAt(from) * alongX));
      ends.offer(wedge, edge, area / (xAt(to) * alongY - yAt(to) * alongX));
    }
  }
}

/** `distance` is a multiple of the way to the diamond. With no wall, the corner is on the rim. */
function addCorner(outline: number[], bearing: number, distance: number, depth = 0): void {
  const x = xAt(bearing);
  const y = yAt(bearing);
  const length = Math.sqrt(x * x + y * y);
  const reach = distance < Infinity ? distance + depth / length : RIM / length;
  outline.push(x * reach, y * reach);
}

/** Where two edges cross within a wedge, or meet at its side. */
function addCrossing(outline: number[], edges: readonly number[], a: number, b: number): void {
  const [ax, ay] = [edges[a + 2]! - edges[a]!, edges[a + 3]! - edges[a + 1]!];
  const [bx, by] = [edges[b + 2]! - edges[b]!, edges[b + 3]! - edges[b + 1]!];
  const [apartX, apartY] = [edges[b]! - edges[a]!, edges[b + 1]! - edges[a + 1]!];
  const share = (apartX * by - apartY * bx) / (ax * by - ay * bx);
  if (!(share > 0 && share < 1)) return;
  const [x, y] = [edges[a]! + ax * share, edges[a + 1]! + ay * share];
  addCorner(outline, bearingOf(x, y), Math.abs(x) + Math.abs(y), edges[a + 4]);
}

function bearingOf(x: number, y: number): number {
  const share = y / (Math.abs(x) + Math.abs(y));
  return x < 0 ? 2 - share : y < 0 ? TURN + share : share;
}

function xAt(bearing: number): number {
  return bearing < 2 ? 1 - bearing : bearing - 3;
}

function yAt(bearing: number): number {
  return bearing < 1 ? bearing : bearing < 3 ? 2 - bearing : bearing - TURN;
}

function indexOf(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
