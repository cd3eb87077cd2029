// biome-ignore-all lint/style/noNonNullAssertion: the hot loops index within their own bounds.
import { RADIANS } from "../figures/outline.ts";
import { Bearings, bearingOf, TURN, xAt, yAt } from "./bearings.ts";

/** The outline has at least this many corners, so that it follows the rim and the walls' faces. */
const FIXED_CORNERS = 16;
/** Chords between those corners stay outside the unit circle if they begin this far out. */
const RIM = 1.04;

/**
 * An edge's numbers. Its line is `A * x + B * y = 1`, so along any direction `A * x + B * y` is how
 * near it is: one over its distance. `DEPTH` is how far light goes into it.
 */
const FROM = 0;
const TO = 1;
const A = 2;
const B = 3;
const DEPTH = 4;
const EDGE_SIZE = 5;
const NO_EDGE = -1;

/** The nearest edge at one side of each wedge. */
class Hits {
  nearness = new Float64Array(0);
  edges = new Int32Array(0);

  reset(count: number): void {
    if (this.edges.length < count) {
      this.nearness = new Float64Array(2 * count);
      this.edges = new Int32Array(2 * count);
    }
    this.nearness.fill(0, 0, count);
    this.edges.fill(NO_EDGE, 0, count);
  }

  offer(wedge: number, edge: number, nearness: number): void {
    if (!(nearness > this.nearness[wedge]!)) return;
    this.nearness[wedge] = nearness;
    this.edges[wedge] = edge;
  }
}

/**
 * Finds the visibility polygon of a light of radius 1 at the origin. One serves all of a frame's
 * lights in turn, so that they allocate little.
 *
 * The ends of the edges cut the turn into wedges. No edge ends inside a wedge, so the nearest at
 * each side of the wedge is all that there is to find.
 */
export class Visibility {
  #edges = new Float64Array(64 * EDGE_SIZE);
  #length = 0;
  readonly #bearings = new Bearings();
  readonly #starts = new Hits();
  readonly #ends = new Hits();

  /** Adds an edge that runs clockwise as seen from the light. */
  add(fromX: number, fromY: number, toX: number, toY: number, depth: number): void {
    const at = this.#length;
    if (at === this.#edges.length) {
      const larger = new Float64Array(2 * at);
      larger.set(this.#edges);
      this.#edges = larger;
    }
    const edges = this.#edges;
    const area = fromX * toY - fromY * toX;
    edges[at + FROM] = bearingOf(fromX, fromY);
    edges[at + TO] = bearingOf(toX, toY);
    edges[at + A] = (toY - fromY) / area;
    edges[at + B] = (fromX - toX) / area;
    edges[at + DEPTH] = depth;
    this.#length += EDGE_SIZE;
  }

  /**
   * The polygon as x and y in turn, clockwise for `spread` degrees from the right. The edges are
   * then forgotten.
   */
  takeOutline(spread: number): number[] {
    const last =
      spread >= 360 ? TURN : bearingOf(Math.cos(spread * RADIANS), Math.sin(spread * RADIANS));
    this.#findNearest(this.#cutWedges(last));
    this.#length = 0;
    const { sorted } = this.#bearings;
    const [starts, ends] = [this.#starts.edges, this.#ends.edges];
    const outline: number[] = [];
    for (let wedge = 0; sorted[wedge]! < last; wedge++) {
      const first = starts[wedge]!;
      const second = ends[wedge]!;
      const next = sorted[wedge + 1]!;
      if (wedge === 0 || first !== ends[wedge - 1]) this.#addCorner(outline, sorted[wedge]!, first);
      if (first !== second) this.#addCrossing(outline, first, second, sorted[wedge]!, next);
      const isFixed = next === last || Number.isInteger((next * FIXED_CORNERS) / TURN);
      // The end of a hidden edge makes no corner.
      if (isFixed || second !== starts[wedge + 1]) this.#addCorner(outline, next, second);
    }
    return outline;
  }

  /** Gives how many wedges there are. */
  #cutWedges(last: number): number {
    const [edges, bearings] = [this.#edges, this.#bearings];
    bearings.reset((2 * this.#length) / EDGE_SIZE + FIXED_CORNERS + 2);
    for (let edge = 0; edge < this.#length; edge += EDGE_SIZE) {
      bearings.add(edges[edge + FROM]!);
      bearings.add(edges[edge + TO]!);
    }
    for (let at = 0; at <= FIXED_CORNERS; at++) bearings.add((at * TURN) / FIXED_CORNERS);
    bearings.add(last);
    return bearings.sort() - 1;
  }

  #findNearest(wedges: number): void {
    const [edges, starts, ends] = [this.#edges, this.#starts, this.#ends];
    const { sorted, ranks } = this.#bearings;
    starts.reset(wedges);
    ends.reset(wedges);
    for (let edge = 0, end = 0; edge < this.#length; edge += EDGE_SIZE, end += 2) {
      const a = edges[edge + A]!;
      const b = edges[edge + B]!;
      // The last bearing is the first again.
      let wedge = ranks[end] === wedges ? 0 : ranks[end]!;
      const stop = ranks[end + 1] === wedges ? 0 : ranks[end + 1]!;
      let nearness = a * xAt(sorted[wedge]!) + b * yAt(sorted[wedge]!);
      while (wedge !== stop) {
        starts.offer(wedge, edge, nearness);
        nearness = a * xAt(sorted[wedge + 1]!) + b * yAt(sorted[wedge + 1]!);
        ends.offer(wedge, edge, nearness);
        if (++wedge === wedges) wedge = 0;
      }
    }
  }

  /** With no edge, the corner is on the rim. */
  #addCorner(outline: number[], bearing: number, edge: number): void {
    const edges = this.#edges;
    const x = xAt(bearing);
    const y = yAt(bearing);
    const length = Math.sqrt(x * x + y * y);
    const reach =
      edge === NO_EDGE
        ? RIM / length
        : 1 / (edges[edge + A]! * x + edges[edge + B]! * y) + edges[edge + DEPTH]! / length;
    outline.push(x * reach, y * reach);
  }

  /** Adds the corner where two edges cross, if that is between two bearings. */
  #addCrossing(outline: number[], first: number, second: number, from: number, to: number): void {
    const edges = this.#edges;
    const a = edges[first + A]! - edges[second + A]!;
    const b = edges[first + B]! - edges[second + B]!;
    // A wedge lies on one side of the diamond, so each edge's nearness is linear across it.
    const before = a * xAt(from) + b * yAt(from);
    const share = before / (before - a * xAt(to) - b * yAt(to));
    if (share > 0 && share < 1) this.#addCorner(outline, from + (to - from) * share, first);
  }
}
