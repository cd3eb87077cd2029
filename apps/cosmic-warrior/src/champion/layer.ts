// biome-ignore-all lint/style/noNonNullAssertion: every index into these arrays is in range

const BINS = 1024;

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
  /** The last move, and the place in the `Trail` of the moves before it. */
  readonly link: Int32Array;
  readonly #keys: Int32Array;
  readonly #rows: Int32Array;
  readonly #bins = new Int32Array(BINS);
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
    let slot = Math.imul(key, 0x9e3779b1) >>> this.#shift;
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

  /** Fills `chosen` with the rows of highest rank, near enough, and says how many there are. */
  choose(chosen: Int32Array): number {
    const { rank, size } = this;
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    for (let row = 0; row < size; row++) {
      if (rank[row]! < low) low = rank[row]!;
      if (rank[row]! > high) high = rank[row]!;
    }
    const scale = (BINS - 1) / (high - low + 1e-9);
    const bins = this.#bins.fill(0);
    for (let row = 0; row < size; row++) bins[((high - rank[row]!) * scale) | 0]!++;
    let spare = chosen.length;
    let lastBin = 0;
    while (lastBin < BINS && bins[lastBin]! <= spare) spare -= bins[lastBin++]!;
    let count = 0;
    for (let row = 0; row < size; row++) {
      const bin = ((high - rank[row]!) * scale) | 0;
      if (bin < lastBin || (bin === lastBin && spare-- > 0)) chosen[count++] = row;
    }
    return count;
  }

  clear(): void {
    this.size = 0;
    this.#rows.fill(0);
  }
}
