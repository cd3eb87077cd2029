import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/**
 * A seeded stream of random numbers, the same on every engine.
 * @example
 * const random = new Random(7);
 * const twin = new Random(random.state); // carries on exactly as `random` will
 */
export class Random {
  readonly #stream: ReturnType<typeof xoroshiro128plus>;

  /** Starts from a seed, a whole number below 2³², or carries on from a saved `state`. */
  constructor(seed: number | readonly number[]) {
    if (typeof seed !== "number") {
      this.#stream = xoroshiro128plusFromState(seed);
      return;
    }
    if (seed >>> 0 !== seed) {
      throw new RangeError(`expected a whole-number seed from 0 to 4294967295, found ${seed}`);
    }
    this.#stream = xoroshiro128plus(seed);
    // Neighbouring seeds start with similar numbers; a jump mixes them thoroughly.
    this.#stream.jump();
  }

  /** Four whole numbers that say where the stream has got to. */
  get state(): readonly number[] {
    return this.#stream.getState();
  }

  /** A number from `min` up to, but not including, `max`. */
  between(min: number, max: number): number {
    return min + (max - min) * uniformFloat64(this.#stream);
  }

  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    if (!(Number.isSafeInteger(min) && Number.isSafeInteger(max) && min <= max)) {
      throw new RangeError(`expected whole numbers with min ≤ max, found ${min} and ${max}`);
    }
    return uniformInt(this.#stream, min, max);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return uniformFloat64(this.#stream) < probability;
  }

  /** A direction in degrees. */
  angle(): number {
    return this.between(0, 360);
  }

  /** One of the items, each as likely as the others. */
  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError("expected something to pick, found an empty list");
    return items[this.integer(0, items.length - 1)] as Item;
  }

  /**
   * A copy of the items in a random order, each order as likely as the others.
   * @example const hand = step.random.shuffled(deck).slice(0, 3);
   */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }
}
