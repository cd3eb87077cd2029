import type { Space } from "@cosmic/math";
import type { CircleTest } from "./circle-test.ts";
import { Grid } from "./grid.ts";
import type { Poses } from "./poses.ts";
import { SizeBands } from "./size-bands.ts";
import { SlotStack } from "./slot-stack.ts";

/** Beyond this many pairs for each body, listing them all may be work that nobody asked for. */
const MOST_PAIRS_EACH = 16;
/** For this few questions in a step, trying every member is quicker than sorting them. */
const FEW_QUESTIONS = 8;
/** Marks the end of a body's list of contacts, in `heads` and `links`. */
const END = -1;
/** Marks a slot in `heads` that is of another kind, and so has no list of contacts. */
const NOT_MEMBER = -2;

/** Where the bodies of one kind stand during one `interact`, in a grid for each size. */
export class BroadPhase {
  /** How many times its own members have asked about each other since it was built. */
  fromMembers = 0;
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
  /** A linked list for each slot: `heads` and each link's second half point into `links`. */
  #heads = new Int32Array(0);
  #links = new Int32Array(0);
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
      this.#wasBusy = this.#questions + this.fromMembers > FEW_QUESTIONS;
      this.#questions = 0;
      this.#isBuilt = false;
    }
    this.#questions++;
    if (!this.#isBuilt && (this.#wasBusy || this.#questions > FEW_QUESTIONS)) {
      this.#build(members, poses.circles, poses.farthest);
      this.#isBuilt = true;
    }
    return this.#isBuilt;
  }

  #build(members: readonly number[], poses: Float64Array, farthest: number): void {
    const bands = this.#bands.sort(members, poses);
    this.#levels = bands.length;
    for (const [level, { slots, largest }] of bands.entries()) {
      this.#grids[level] ??= new Grid(this.#space, this.#circleTest);
      this.#grids[level].build(slots, poses, largest, farthest);
    }
    // When most members asked about each other last time, they will again, and one sweep in cell
    // order is much quicker than a search for each. Either way finds the same contacts.
    this.paired = 2 * this.fromMembers >= members.length && this.#pairUp(members, poses.length / 3);
    this.fromMembers = 0;
  }

  /** Finds the members that touch a slot's circle. */
  collect(poses: Poses, slot: number, hits: SlotStack): void {
    for (let level = 0; level < this.#levels; level++) {
      this.#grids[level]!.collect(poses, slot, hits);
    }
  }

  /** Once `paired`, answers the commonest question: a member that touches no other. */
  isAlone(slot: number): boolean {
    if (this.#heads[slot] !== END) return false;
    this.fromMembers++;
    return true;
  }

  /** Once `paired`, looks up a body's contacts, or says that it is not a member. */
  partners(slot: number, hits: SlotStack): boolean {
    const links = this.#links;
    let link = this.#heads[slot]!;
    if (link === NOT_MEMBER) return false;
    this.fromMembers++;
    for (; link !== END; link = links[link + 1]!) hits.push(links[link]!);
    return true;
  }

  /** Each grid is paired with itself and with those of smaller bodies: each pair once. */
  #pairUp(members: readonly number[], slotCount: number): boolean {
    const pairs = this.#pairs;
    pairs.count = 0;
    for (let level = 0; level < this.#levels; level++) {
      for (let lower = level; lower < this.#levels; lower++) {
        const most = 2 * MOST_PAIRS_EACH * members.length;
        if (!this.#grids[level]!.pairWith(this.#grids[lower]!, pairs, most)) return false;
      }
    }
    if (this.#heads.length < slotCount) this.#heads = new Int32Array(slotCount);
    if (this.#links.length < 2 * pairs.count) this.#links = new Int32Array(3 * pairs.count);
    const heads = this.#heads.fill(NOT_MEMBER);
    const links = this.#links;
    for (let member = 0; member < members.length; member++) heads[members[member]!] = END;
    for (let at = 0; at < pairs.count; at++) {
      const one = pairs.slots[at]!;
      // Pairs are stored side by side, so a slot's partner is the entry next to it.
      links[2 * at] = pairs.slots[at ^ 1]!;
      links[2 * at + 1] = heads[one]!;
      heads[one] = 2 * at;
    }
    return true;
  }
}
