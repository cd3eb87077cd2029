/** A rollback may move an effect by this many steps, and it is still the same one. */
export const LEEWAY = 3;
/** Steps for which a happening is remembered: more than any rollback reaches. */
export const MEMORY = 300;
/** An effect that is more seconds late than this is history that a latecomer has caught up with. */
export const LATEST = 1;

/** Tells what is new in a step from what an earlier run of that step has already had. */
export class Sightings<Key> {
  readonly #counts = new Map<number, Map<Key, number>>();

  /** Notes that a step had so many of something, and says how many of them are new. */
  note(key: Key, step: number, count: number): number {
    let known = 0;
    for (let near = step - LEEWAY; near <= step + LEEWAY; near++) {
      known = Math.max(known, this.#counts.get(near)?.get(key) ?? 0);
    }
    const counts = this.#counts.get(step) ?? new Map<Key, number>();
    this.#counts.set(step, counts.set(key, Math.max(count, counts.get(key) ?? 0)));
    for (const old of this.#counts.keys()) {
      if (old >= step - MEMORY) break;
      this.#counts.delete(old);
    }
    return Math.max(0, count - known);
  }
}
