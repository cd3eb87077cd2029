import type { Flyer, Kind } from "../flyers/flyer.ts";
import type { KindFacts } from "../flyers/kinds.ts";
import type { Cast } from "./cast.ts";

/** The part of a cast that is of one kind, subclasses included, listed only when asked for. */
export class Troupe {
  /** Counts from 0 within a cast, so that others can keep something for each troupe. */
  readonly index: number;
  readonly areBodies: boolean;
  readonly #cast: Cast;
  readonly #includes: readonly boolean[];
  readonly #classes: readonly KindFacts[];
  readonly #own: number[] = [];
  #edition = -1;
  #slots: readonly number[] = [];
  #flyers: readonly Flyer[] | undefined;

  constructor(cast: Cast, kind: Kind, index: number) {
    if (typeof kind !== "function") throw new TypeError(`expected a class, found ${typeof kind}`);
    this.index = index;
    this.#cast = cast;
    this.#includes = cast.known.all.map(
      ({ create }) => create === kind || create.prototype instanceof kind,
    );
    this.#classes = cast.known.all.filter((facts) => this.includes(facts));
    this.areBodies = this.#classes.every(({ isBody }) => isBody);
  }

  includes(facts: KindFacts): boolean {
    return this.#includes[facts.index]!;
  }

  /** Oldest first. */
  get slots(): readonly number[] {
    if (this.#edition !== this.#cast.edition) this.#refresh();
    return this.#slots;
  }

  get flyers(): readonly Flyer[] {
    if (this.#edition !== this.#cast.edition) this.#refresh();
    return this.#flyers ?? this.#listFlyers();
  }

  #listFlyers(): readonly Flyer[] {
    const { flyers } = this.#cast;
    this.#flyers = this.#slots.map((slot) => flyers[slot]!);
    return this.#flyers;
  }

  #refresh(): void {
    const cast = this.#cast;
    this.#edition = cast.edition;
    this.#flyers = undefined;
    if (this.#classes.length === 1) {
      this.#slots = cast.slotsOf(this.#classes[0]!);
      return;
    }
    // Written over, since a large list made anew in every step would keep the collector busy.
    const slots = this.#own;
    let count = 0;
    for (let slot = 0; slot < cast.size; slot++) {
      if (this.includes(cast.kinds[slot]!)) slots[count++] = slot;
    }
    if (slots.length > count) slots.length = count;
    this.#slots = slots;
  }
}
