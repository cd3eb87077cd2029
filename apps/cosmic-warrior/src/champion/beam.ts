// biome-ignore-all lint/style/noNonNullAssertion: every index into these arrays is in range
import { type Layer, likeness } from "./layer.ts";

const BINS = 1024;
/**
 * Futures are of one family if they have the same kills, end in the same square of this side, and
 * face within the same sixth of a turn.
 */
const FAMILY_SQUARE = 60;
/** The points taken off a future if enough better ones of its family exist to fill the beam. */
const MARKDOWN = 140;
const FAMILY_BITS = 12;

/**
 * Picks the futures of a layer that are worth following. Left to rank alone, slight variations on
 * one route would fill the beam, so each is marked down for the better ones of its family.
 */
export class Beam {
  /** The rows of the layer, best first. */
  readonly rows: Int32Array;
  readonly #width: number;
  readonly #bins = new Int32Array(BINS + 1);
  readonly #families = new Int32Array(1 << FAMILY_BITS);

  constructor(width: number, capacity: number) {
    this.#width = width;
    this.rows = new Int32Array(capacity);
  }

  /**
   * Orders `rows`, and says how many of them to follow. `discount` is what a point scored in this
   * layer is worth.
   */
  choose(layer: Layer, discount: number): number {
    this.#sort(layer);
    if (layer.size <= this.#width) return layer.size;
    const families = this.#families.fill(0);
    const markdown = (discount * MARKDOWN) / Math.sqrt(this.#width);
    for (let place = 0; place < layer.size; place++) {
      const row = this.rows[place]!;
      const key = likeness(
        layer.x[row]!,
        layer.y[row]!,
        1 / FAMILY_SQUARE,
        layer.facing[row]! >> 2,
        layer.claimed[row]!,
      );
      layer.rank[row]! -= markdown * Math.sqrt(families[key >>> (32 - FAMILY_BITS)]!++);
    }
    this.#sort(layer);
    return this.#width;
  }

  /** A counting sort: near enough, and far quicker than comparing. */
  #sort({ rank, size }: Layer): void {
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    for (let row = 0; row < size; row++) {
      if (rank[row]! < low) low = rank[row]!;
      if (rank[row]! > high) high = rank[row]!;
    }
    const scale = (BINS - 1) / (high - low + 1e-9);
    const bins = this.#bins.fill(0);
    for (let row = 0; row < size; row++) bins[1 + (((high - rank[row]!) * scale) | 0)]!++;
    for (let bin = 1; bin < BINS; bin++) bins[bin]! += bins[bin - 1]!;
    for (let row = 0; row < size; row++)
      this.rows[bins[((high - rank[row]!) * scale) | 0]!++] = row;
  }
}
