import type { Space } from "@cosmic/math";
import type { CircleTest } from "./circle-test.ts";
import { Grid } from "./grid.ts";
import { Partners } from "./partners.ts";
import type { Poses } from "./poses.ts";
import { SizeBands } from "./size-bands.ts";
import { SlotStack } from "./slot-stack.ts";

/** Beyond this many pairs for each body, listing them all may be work that nobody asked for. */
const MOST_PAIRS_EACH = 16;
/** For this few questions in a step, trying every member is quicker than sorting them. */
const FEW_QUESTIONS = 8;

/** Where the bodies of one kind stand during one `interact`, in a grid for each size. */
export class BroadPhase {
  readonly partners: Partners = new Partners();
  /** Whether every member's contacts with the others have been listed. */
  paired = false;
  /** One grid for each band of sizes, with the largest bodies first. */
  readonly #grids: Grid[] = [];
  readonly #bands = new SizeBands();
  #levels = 0;
  #generation = -1;
  #isBuilt = false;
  #questions = 0;
  #wasBusy = false;
  readonly #pairs = new SlotStack();
  readonly #space: Space;
  readonly #circleTest: CircleTest;

  constructor(space: Space, circleTest: CircleTest) {
    this.#space = space;
    this.#circleTest = circleTest;
  }

  /** Notes a question, and says whether the grids are ready, building them once that will pay. */
  prepare(members: readonly number[], poses: Poses): boolean {
    if (this.#generation !== poses.generation) {
      this.#generation = poses.generation;
      this.#wasBusy = this.#questions + this.partners.questions > FEW_QUESTIONS;
      this.#questions = 0;
      this.#isBuilt = false;
    }
    this.#questions++;
    if (!this.#isBuilt && (this.#wasBusy || this.#questions > FEW_QUESTIONS)) {
      this.#build(members, poses);
      this.#isBuilt = true;
    }
    return this.#isBuilt;
  }

  #build(members: readonly number[], poses: Poses): void {
    const bands = this.#bands.sort(members, poses.circles);
    this.#levels = bands.length;
    for (const [level, band] of bands.entries()) {
      this.#grids[level] ??= new Grid(this.#space, poses, this.#circleTest);
      this.#grids[level].build(band);
    }
    // When most members asked about each other last time, they will again, and one sweep
    // is much quicker than a search for each. Either way finds the same contacts.
    this.paired =
      2 * this.partners.questions >= members.length &&
      this.#pairUp(members, poses.circles.length / 3);
    this.partners.questions = 0;
  }

  /** Finds the members that touch a slot's circle. */
  collect(slot: number, hits: SlotStack): void {
    for (let level = 0; level < this.#levels; level++) {
      this.#grids[level]!.collect(slot, hits);
    }
  }

  /** Each grid is paired with itself and with those of smaller bodies: each pair once. */
  #pairUp(members: readonly number[], slotCount: number): boolean {
    const pairs = this.#pairs;
    pairs.count = 0;
    const most = 2 * MOST_PAIRS_EACH * members.length;
    for (let level = 0; level < this.#levels; level++) {
      const grid = this.#grids[level]!;
      grid.pairWithin(pairs, most);
      for (let lower = level + 1; lower < this.#levels; lower++) {
        grid.pairWith(this.#grids[lower]!, pairs, most);
      }
    }
    if (pairs.count > most) return false;
    this.partners.list(members, slotCount, pairs);
    return true;
  }
}
