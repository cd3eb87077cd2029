import { SlotStack } from "../contacts/slot-stack.ts";
import type { FlyerTable } from "./flyer-table.ts";
import type { KindIndex } from "./kind-index.ts";

/** Up to this many flyers, a world is an ordinary game's, and can spare more time for checks. */
const ORDINARY = 1024;
/** How many looks at a body a phase's queries may spend on being exact, at a few nanoseconds each. */
const ORDINARY_CHECKS = 250_000;
const CROWD_CHECKS = 4000;
/** The same for whole lists from `every`, for as long as nobody moves anything through them. */
const LISTING_CHECKS = 50_000;
/** A list this short is logged member by member. */
const SHORT_LIST = 16;

/** An index whose queries no longer look at every body. */
export interface Watcher {
  readonly index: KindIndex;
  /** Throws if a body has moved unseen, given the latest flyer whose turn has begun. */
  verify(slot: number, latestTurn: number): void;
  verifyEach(found: SlotStack): void;
  verifyAll(slots?: readonly number[]): void;
}

/**
 * Which bodies may have moved, so that a crowd's queries need not check them all. A flyer that
 * holds others by id can move only itself and those that the step has handed to it. Each body is
 * verified just before it comes into reach, and all when the phase ends, so none moves unnoticed.
 */
export class Handouts {
  /**
   * In a `"phase"`, handouts are tracked. While `"drawing"`, nothing moves. `"outside"` both, any
   * body may move at any time, since the code round a world can keep whatever it likes.
   */
  mode: "phase" | "drawing" | "outside" = "outside";
  /** Goes up with each change of mode, and each phase. An index is renewed in each period. */
  period = 0;
  /** The slots that have been handed out in this period, or only in this call if none is reading. */
  readonly log: SlotStack = new SlotStack();
  /** The kinds whose whole list has been handed out in this period. */
  readonly listed: KindIndex[] = [];
  readonly #watchers: Watcher[] = [];
  /** By slot: its latest place in the log, worked out only when some body has to be accounted for. */
  readonly #latest = new Map<number, number>();
  #latestUpTo = 0;
  /** Nothing is tracked until the first query needs it, so most games pay nothing. */
  #isTracking = false;
  /** The call that was under way then, whose earlier handouts are not known, or -1. */
  #untrackedCaller = -1;
  #hasReaders = false;
  #caller = -1;
  #callStart = 0;
  #phaseBit = 0;
  #checks = 0;
  #listingChecks = 0;
  readonly #table: FlyerTable;

  constructor(table: FlyerTable) {
    this.#table = table;
  }

  begin(mode: Handouts["mode"], phase = 0): void {
    this.mode = mode;
    this.period++;
    this.#phaseBit = 1 << phase;
    if (this.#isTracking) this.#clear();
  }

  #clear(): void {
    this.log.count = this.#checks = this.#listingChecks = 0;
    this.#hasReaders = false;
    this.#caller = this.#untrackedCaller = -1;
    this.#table.watcher = undefined;
    while (this.#watchers.length > 0) this.#watchers.pop();
    while (this.listed.length > 0) this.listed.pop()!.listedBy = -1;
    if (this.#latestUpTo > 0) this.#latest.clear();
    this.#latestUpTo = 0;
  }

  add(slot: number): void {
    if (!this.#isTracking || this.mode !== "phase") return;
    const watchers = this.#watchers;
    for (let at = 0; at < watchers.length; at++) watchers[at]!.verify(slot, this.#table.current);
    this.#followCaller();
    this.log.push(slot);
  }

  /** The same as `add` for each of a query's answers, in tight loops. */
  addEach(found: SlotStack): void {
    if (!this.#isTracking || this.mode !== "phase") return;
    const watchers = this.#watchers;
    for (let at = 0; at < watchers.length; at++) watchers[at]!.verifyEach(found);
    this.#followCaller();
    const { log } = this;
    const { slots, count } = found;
    log.reserve(count);
    for (let at = 0; at < count; at++) log.slots[log.count + at] = slots[at]!;
    log.count += count;
  }

  /** Notes that a kind's whole list is being handed out. */
  addAll(index: KindIndex): void {
    if (!this.#isTracking || this.mode !== "phase") return;
    const { slots } = index;
    const { current } = this.#table;
    if (slots.length <= SHORT_LIST) {
      for (let at = 0; at < slots.length; at++) this.add(slots[at]!);
      return;
    }
    for (const watcher of this.#watchers) {
      if (index.listedBy === current || !index.overlaps(watcher.index)) continue;
      // A crowd that only counts itself would otherwise make each of its queries look at all of it.
      if (this.#listingChecks > LISTING_CHECKS) return;
      this.#listingChecks += slots.length;
      watcher.verifyAll(slots);
    }
    if (index.listedBy < 0) this.listed.push(index);
    index.listedBy = current;
  }

  /** Lists are being used to move bodies, so they are worth tracking. */
  renewListings(): void {
    this.#listingChecks = 0;
  }

  /** Where the acting flyer's handouts begin in the log, which is kept from now on. */
  subscribe(): number {
    if (!this.#isTracking) this.#untrackedCaller = this.#table.current;
    this.#isTracking = true;
    this.#followCaller();
    this.#hasReaders = true;
    return this.#callStart;
  }

  /** Whether this phase can spare some more looks at bodies. If so, they are spent. */
  affords(checks: number): boolean {
    const most = this.#table.size <= ORDINARY ? ORDINARY_CHECKS : CROWD_CHECKS;
    if (this.#checks > 0 && this.#checks + checks > most) return false;
    this.#checks += checks;
    return true;
  }

  watch(watcher: Watcher): void {
    this.#watchers.push(watcher);
    this.#table.watcher = this;
  }

  /** Called before each flyer's turn, once there are watchers. */
  beginTurn(slot: number): void {
    const watchers = this.#watchers;
    for (let at = 0; at < watchers.length; at++) watchers[at]!.verify(slot, slot - 1);
  }

  endPhase(): void {
    for (const watcher of this.#watchers) watcher.verifyAll();
  }

  /** Whether all that has been handed out since a flyer's call began is known. */
  isCompleteSince(caller: number): boolean {
    return this.mode === "phase" && caller !== this.#untrackedCaller;
  }

  /** Whether a flyer has this phase's method. */
  takesTurn(slot: number): boolean {
    return (this.#table.flags[slot]! & this.#phaseBit) !== 0;
  }

  /** Whether a body has been handed out since a flyer's call, whose handouts begin at `cursor`. */
  wasHandedSince(slot: number, caller: number, cursor: number): boolean {
    const { log } = this;
    for (let at = this.#latestUpTo; at < log.count; at++) {
      this.#latest.set(log.slots[at]!, at);
    }
    this.#latestUpTo = log.count;
    if ((this.#latest.get(slot) ?? -1) >= cursor) return true;
    const kind = this.#table.kinds[slot]!;
    return this.listed.some((index) => index.listedBy >= caller && index.includes(kind));
  }

  #followCaller(): void {
    if (this.#caller === this.#table.current) return;
    this.#caller = this.#table.current;
    if (!this.#hasReaders) this.log.count = 0;
    this.#callStart = this.log.count;
  }
}
