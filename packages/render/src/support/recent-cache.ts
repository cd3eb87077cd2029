/** The most entries in one generation, which bounds a cache that nobody ages. */
const GENERATION = 8192;

/** A cache of two generations: what is not asked for between two calls of `age` is dropped. */
export class RecentCache<Key, Value> {
  #young = new Map<Key, Value>();
  #old = new Map<Key, Value>();

  get(key: Key, build: () => Value): Value {
    if (this.#young.has(key)) return this.#young.get(key) as Value;
    const value = this.#old.has(key) ? (this.#old.get(key) as Value) : build();
    if (this.#young.size >= GENERATION) this.age();
    this.#young.set(key, value);
    return value;
  }

  age(): void {
    this.#old = this.#young;
    this.#young = new Map();
  }
}
