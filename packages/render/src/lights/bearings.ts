// biome-ignore-all lint/style/noNonNullAssertion: the hot loops index within their own bounds.

// A bearing is a direction, from 0 to 4 once round a diamond. Bearings sort as angles do, and need
// no trigonometry.
export const TURN = 4;

export function bearingOf(x: number, y: number): number {
  const share = y / (Math.abs(x) + Math.abs(y));
  return x < 0 ? 2 - share : y < 0 ? TURN + share : share;
}

/** The x of the diamond's point at a bearing. */
export function xAt(bearing: number): number {
  return Math.abs(bearing - 2) - 1;
}

/** The y of the diamond's point at a bearing. */
export function yAt(bearing: number): number {
  return bearing < 1 ? bearing : Math.abs(bearing - 3) - 1;
}

/** Some bearings, put in order. It keeps its arrays from one use to the next. */
export class Bearings {
  /** After {@link sort}, the distinct bearings in order. */
  sorted: Float64Array = new Float64Array(0);
  /** After {@link sort}, each bearing's place among those, in the order in which they were added. */
  ranks: Int32Array = new Int32Array(0);
  #added = new Float64Array(0);
  #order = new Int32Array(0);
  #starts = new Int32Array(0);
  #count = 0;

  /** Empties it, and makes room. */
  reset(most: number): void {
    this.#count = 0;
    if (most <= this.#added.length) return;
    this.#added = new Float64Array(2 * most);
    this.#order = new Int32Array(2 * most);
    this.#starts = new Int32Array(4 * most + 2);
    this.sorted = new Float64Array(2 * most);
    this.ranks = new Int32Array(2 * most);
  }

  add(bearing: number): void {
    this.#added[this.#count++] = bearing;
  }

  /** Gives how many are distinct. Bearings are spread evenly, which suits a bucket sort. */
  sort(): number {
    const [added, order, starts, count] = [this.#added, this.#order, this.#starts, this.#count];
    const { sorted, ranks } = this;
    const buckets = 2 * count;
    const scale = buckets / TURN;
    starts.fill(0, 0, buckets + 2);
    for (let at = 0; at < count; at++) starts[((added[at]! * scale) | 0) + 1]!++;
    for (let at = 0; at < buckets; at++) starts[at + 1]! += starts[at]!;
    for (let at = 0; at < count; at++) order[starts[(added[at]! * scale) | 0]!++] = at;
    for (let at = 1; at < count; at++) {
      const item = order[at]!;
      let to = at;
      for (; to > 0 && added[order[to - 1]!]! > added[item]!; to--) order[to] = order[to - 1]!;
      order[to] = item;
    }
    let rank = -1;
    for (let at = 0, last = -1; at < count; at++) {
      const bearing = added[order[at]!]!;
      rank += Number(bearing !== last);
      sorted[rank] = last = bearing;
      ranks[order[at]!] = rank;
    }
    return rank + 1;
  }
}
