import type { Flyer, Kind } from "../flyers/flyer.ts";
import { IS_SHAPED, type KindInfo } from "../flyers/kinds.ts";
import type { SearchCache } from "../queries/search-of.ts";
import type { FlyerTable } from "./flyer-table.ts";

/** The flyers of one kind, subclasses included, listed only when asked for. */
export class KindIndex {
  /** Counts from 0 within a table, so that others can keep something for each index. */
  readonly index: number;
  readonly areBodies: boolean;
  readonly areCircles: boolean;
  /** The slot of the last flyer that was handed the whole list in this phase, or -1. */
  listedBy = -1;
  /** Made by the first query, so that a game with none does not bundle their code. */
  liveSearch: SearchCache | undefined;
  capturedSearch: SearchCache | undefined;
  readonly #table: FlyerTable;
  readonly #includes: readonly boolean[];
  readonly #classes: readonly KindInfo[];
  readonly #own: number[] = [];
  #revision = -1;
  #epoch = -1;
  #slots: readonly number[] = [];
  #flyers: readonly Flyer[] | undefined;

  constructor(table: FlyerTable, kind: Kind, index: number) {
    if (typeof kind !== "function") throw new TypeError(`expected a class, found ${typeof kind}`);
    this.index = index;
    this.#table = table;
    this.#includes = table.known.all.map(
      ({ create }) => create === kind || create.prototype instanceof kind,
    );
    this.#classes = table.known.all.filter((info) => this.includes(info));
    this.areBodies = this.#classes.every(({ isBody }) => isBody);
    this.areCircles = this.#classes.every(({ traits }) => (traits & IS_SHAPED) === 0);
  }

  includes(info: KindInfo): boolean {
    return this.#includes[info.index]!;
  }

  allHave(trait: number): boolean {
    return this.#classes.every(({ traits }) => traits & trait);
  }

  anyHave(trait: number): boolean {
    return this.#classes.some(({ traits }) => traits & trait);
  }

  overlaps(other: KindIndex): boolean {
    return this.#classes.some((info) => other.includes(info));
  }

  /** The slots of the kind's flyers, oldest first. */
  get slots(): readonly number[] {
    if (this.#revision !== this.#table.revision) this.#refresh();
    return this.#slots;
  }

  get flyers(): readonly Flyer[] {
    if (this.#revision !== this.#table.revision) this.#refresh();
    if (this.#epoch !== this.#table.epoch) this.#dropIfAltered();
    return this.#flyers ?? this.#listFlyers();
  }

  /** A caller may have sorted the list. That must not outlast a step, as it would not a reload. */
  #dropIfAltered(): void {
    const { flyers, epoch } = this.#table;
    const listed = this.#flyers;
    const slots = this.#slots;
    this.#epoch = epoch;
    if (!listed) return;
    let same = 0;
    while (same < slots.length && listed[same] === flyers[slots[same]!]) same++;
    if (same < slots.length || listed.length > same) this.#flyers = undefined;
  }

  #listFlyers(): readonly Flyer[] {
    const { flyers } = this.#table;
    this.#flyers = this.#slots.map((slot) => flyers[slot]!);
    return this.#flyers;
  }

  #refresh(): void {
    const table = this.#table;
    this.#revision = table.revision;
    this.#flyers = undefined;
    if (this.#classes.length === 1) {
      this.#slots = table.slotsOf(this.#classes[0]!);
      return;
    }
    // The list is reused, since a large list made anew in every step would keep the collector busy.
    const slots = this.#own;
    let count = 0;
    for (let slot = 0; slot < table.size; slot++) {
      if (this.includes(table.kinds[slot]!)) slots[count++] = slot;
    }
    if (slots.length > count) slots.length = count;
    this.#slots = slots;
  }
}
