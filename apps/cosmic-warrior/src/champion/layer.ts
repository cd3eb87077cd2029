// biome-ignore-all lint/style/noNonNullAssertion: every index into these arrays is in range

/** A well-mixed key, shared by futures with the same kills and heading in the same square. */
export function likeness(
  x: number,
  y: number,
  squaresPerPixel: number,
  heading: number,
  claimed: number,
): number {
  const square = Math.imul((x * squaresPerPixel) | 0, 1021) + ((y * squaresPerPixel) | 0);
  return Math.imul(((square << 5) | heading) ^ Math.imul(claimed, 0x85ebca6b), 0x9e3779b1);
}

/** Futures that have all burnt the same fuel, one a row, in columns for speed. */
export class Layer {
  size = 0;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Points so far, discounted. */
  readonly value: Float64Array;
  /** The value plus a guess at what is to come. */
  readonly rank: Float64Array;
  /** Left turns from the spaceship's present angle, 0 to 23. */
  readonly facing: Uint8Array;
  readonly frame: Uint16Array;
  /** The set of asteroids destroyed, or about to be. */
  readonly claimed: Int32Array;
  /** The last four frames' shots: see `Gunner`. */
  readonly shots: Int32Array;
  /** The last move, and the place in the search's trail of the moves before it. */
  readonly link: Int32Array;
  /** A hash table from keys to rows. */
  readonly #keys: Int32Array;
  readonly #rows: Int32Array;
  readonly #shift: number;

  constructor(capacity: number) {
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.value = new Float64Array(capacity);
    this.rank = new Float64Array(capacity);
    this.facing = new Uint8Array(capacity);
    this.frame = new Uint16Array(capacity);
    this.claimed = new Int32Array(capacity);
    this.shots = new Int32Array(capacity);
    this.link = new Int32Array(capacity);
    this.#keys = new Int32Array(capacity);
    this.#shift = Math.clz32(capacity);
    this.#rows = new Int32Array(1 << (32 - this.#shift));
  }

  /**
   * Finds a row for a future, or -1 if a better one has the same key. Futures that are much alike
   * share a key, so that they cannot crowd out the rest.
   */
  admit(key: number, rank: number): number {
    const rows = this.#rows;
    let slot = key >>> this.#shift;
    let row = rows[slot]! - 1;
    while (row >= 0 && this.#keys[row] !== key) {
      slot = (slot + 1) & (rows.length - 1);
      row = rows[slot]! - 1;
    }
    if (row < 0) {
      row = this.size++;
      rows[slot] = row + 1;
      this.#keys[row] = key;
    } else if (this.rank[row]! >= rank) return -1;
    this.rank[row] = rank;
    return row;
  }

  clear(): void {
    this.size = 0;
    this.#rows.fill(0);
  }
}
