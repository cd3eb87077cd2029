import type { Flyer, Kind } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import type { KindInfo, Kinds } from "../flyers/kinds.ts";
import type { Handouts } from "./handouts.ts";
import { KindIndex } from "./kind-index.ts";

/** Above every trait. */
const IS_LEAVING = 1 << 20;

/**
 * A world's flyers, oldest first. A flyer's place in these parallel lists is its slot. Until
 * `commit`, added flyers wait beyond `size` and removed ones are only marked, so slots hold still
 * for a whole phase.
 */
export class FlyerTable {
  readonly flyers: Flyer[] = [];
  readonly kinds: KindInfo[] = [];
  /** The `traits` of each flyer's kind, where a loop reads them in one load, and `IS_LEAVING`. */
  readonly flags: number[] = [];
  /** The flyers' ids. They ascend, so that a binary search finds a slot. */
  readonly ids: number[] = [];
  readonly known: Kinds;
  /** How many flyers take part in this phase. */
  size = 0;
  nextId = 1;
  /** The traits of all who are present, as bits. */
  traits = 0;
  /** Goes up whenever slots change, which tells the indexes that their lists are stale. */
  revision = 0;
  /** Goes up at each step. */
  epoch = 0;
  /** The slot of the flyer that is acting. */
  current = 0;
  /** Told of each turn, while a crowd's queries rely on knowing who can have moved. */
  watcher: Handouts | undefined;
  #firstLeaver = -1;
  /** How many there are of each kind, by its index. */
  readonly #counts: number[];
  #hasNewTraits = false;
  readonly #asked: Kind[] = [];
  readonly #indexes: KindIndex[] = [];
  #slotsByKind: number[][] | undefined;

  constructor(known: Kinds) {
    this.known = known;
    this.#counts = known.all.map(() => 0);
  }

  add(flyer: Flyer): void {
    const kind = this.known.of(flyer);
    if (flyer.id !== 0) {
      throw new TypeError(
        `this ${kind.name} already has an id: add each flyer once, and never set it`,
      );
    }
    (flyer as { id: number }).id = this.nextId++;
    this.append(flyer, kind);
  }

  /** Appends a flyer that has its id, which must be the highest so far. */
  append(flyer: Flyer, kind: KindInfo): void {
    this.flyers.push(flyer);
    this.kinds.push(kind);
    this.flags.push(kind.traits);
    this.ids.push(flyer.id);
    if (this.#counts[kind.index]!++ === 0) this.#hasNewTraits = true;
  }

  /** Brings back flyers that have their ids, each to its place by age. Call it between phases. */
  restore(returning: readonly Flyer[]): void {
    const all = [...this.flyers, ...returning].sort((one, other) => one.id - other.id);
    this.flyers.length = this.kinds.length = this.flags.length = this.ids.length = this.size = 0;
    this.#counts.fill(0);
    for (const flyer of all) this.append(flyer, this.known.of(flyer));
    this.commit();
  }

  /** Marks a flyer, and says whether it was still there to mark. */
  remove(flyer: Flyer): boolean {
    const slot = this.slotOf(flyer);
    if (slot < 0 || this.isLeaving(slot)) return false;
    this.flags[slot]! |= IS_LEAVING;
    if (this.#firstLeaver < 0 || slot < this.#firstLeaver) this.#firstLeaver = slot;
    if (--this.#counts[this.kinds[slot]!.index]! === 0) this.#hasNewTraits = true;
    return true;
  }

  isLeaving(slot: number): boolean {
    return this.flags[slot]! >= IS_LEAVING;
  }

  /** Applies the phase's adds and removes. */
  commit(): void {
    if (this.#firstLeaver < 0 && this.size === this.flyers.length) return;
    if (this.#firstLeaver >= 0) this.#closeGaps();
    if (this.#hasNewTraits) this.#gatherTraits();
    this.size = this.flyers.length;
    this.#slotsByKind = undefined;
    this.revision++;
  }

  /** The traits depend only on who is present, so that a world and its copy run the same phases. */
  #gatherTraits(): void {
    this.traits = 0;
    for (const kind of this.known.all) if (this.#counts[kind.index]) this.traits |= kind.traits;
    this.#hasNewTraits = false;
  }

  /** One pass drops all removed flyers; splicing each out is five times slower under churn. */
  #closeGaps(): void {
    const { flyers, kinds, flags, ids } = this;
    let kept = this.#firstLeaver;
    for (let slot = kept; slot < flyers.length; slot++) {
      if (flags[slot]! >= IS_LEAVING) continue;
      flags[kept] = flags[slot]!;
      flyers[kept] = flyers[slot]!;
      kinds[kept] = kinds[slot]!;
      ids[kept++] = ids[slot]!;
    }
    flyers.length = kinds.length = flags.length = ids.length = kept;
    this.#firstLeaver = -1;
  }

  /** The slots of the flyers that have a trait, oldest first. */
  slotsWith(trait: number): readonly number[] {
    if ((this.traits & trait) === 0) return [];
    const kinds = this.known.all.filter(({ traits }) => traits & trait);
    if (kinds.length === 1) return this.slotsOf(kinds[0]!);
    return kinds.flatMap((kind) => this.slotsOf(kind)).sort((one, other) => one - other);
  }

  /** Calls one of a flyer's abilities, and names the flyer in any error. */
  ask<Result>(slot: number, ability: string, call: (flyer: Flyer) => Result): Result {
    try {
      return call(this.flyers[slot]!);
    } catch (cause) {
      throw cause instanceof FlyerError
        ? cause
        : new FlyerError(this.kinds[slot]!.name, ability, cause);
    }
  }

  /** How many there are of one exact class. */
  countOf(kind: KindInfo): number {
    return this.#counts[kind.index]!;
  }

  /** A flyer's slot, or -1. Flyers mostly ask about themselves, which needs no search. */
  slotOf(flyer: Flyer): number {
    if (this.flyers[this.current] === flyer) return this.current;
    const slot = this.#search(flyer.id);
    return slot >= 0 && this.flyers[slot] === flyer ? slot : -1;
  }

  #search(id: number): number {
    const { ids } = this;
    let low = 0;
    let high = ids.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ids[middle]! < id) low = middle + 1;
      else high = middle;
    }
    return ids[low] === id ? low : -1;
  }

  /** The slot of the flyer with an id, if it takes part in this phase and is of a kind, or -1. */
  findSlot(kind: Kind, id: number): number {
    const slot = this.#search(id);
    return slot >= 0 && slot < this.size && this.flyers[slot] instanceof kind ? slot : -1;
  }

  /** A game asks about few kinds, and a short search is quicker than a Map. */
  indexOf(kind: Kind): KindIndex {
    const asked = this.#asked;
    for (let at = 0; at < asked.length; at++) if (asked[at] === kind) return this.#indexes[at]!;
    const index = new KindIndex(this, kind, asked.length);
    asked.push(kind);
    this.#indexes.push(index);
    return index;
  }

  /** The slots of one exact class. A single pass serves every class, however many there are. */
  slotsOf(kind: KindInfo): readonly number[] {
    if (!this.#slotsByKind) {
      const lists = this.known.all.map((): number[] => []);
      for (let slot = 0; slot < this.size; slot++) lists[this.kinds[slot]!.index]!.push(slot);
      this.#slotsByKind = lists;
    }
    return this.#slotsByKind[kind.index]!;
  }
}
