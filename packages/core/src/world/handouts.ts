import { SlotStack } from "../contacts/slot-stack.ts";
import type { Flyer } from "../flyers/flyer.ts";
import type { FlyerTable } from "./flyer-table.ts";
import type { KindIndex } from "./kind-index.ts";

/** A list is watched if it is longer than this, and has been asked for more often since it was read. */
const WORTH_WATCHING = 16;

/**
 * Which bodies may have moved, so that a query's index need not check them all. Flyers hold each
 * other by id, so a flyer's call can only move that flyer and those that it has been handed.
 */
export class Handouts {
  /**
   * In a `"phase"`, handouts are tracked. While `"drawing"`, nothing moves. `"outside"` both, any
   * body may move at any time, since the code round a world can keep whatever it likes.
   */
  mode: "phase" | "drawing" | "outside" = "outside";
  /** Goes up with each change of mode, and each phase. An index is built anew in each period. */
  period = 0;
  /** The slots that have been handed out in this period, or only in this call if none is reading. */
  readonly log: SlotStack = new SlotStack();
  /** The kinds whose whole list has been handed out in this period. */
  readonly listed: KindIndex[] = [];
  /** Nothing is tracked until the first query needs it, so most games pay nothing. */
  #isTracking = false;
  /** The call that was under way then, whose earlier handouts are not known, or -1. */
  #untrackedCaller = -1;
  #hasReaders = false;
  #caller = -1;
  #callStart = 0;
  readonly #table: FlyerTable;

  constructor(table: FlyerTable) {
    this.#table = table;
  }

  begin(mode: Handouts["mode"]): void {
    this.mode = mode;
    this.period++;
    if (this.#isTracking) this.#clear();
  }

  #clear(): void {
    this.log.count = 0;
    this.#hasReaders = false;
    this.#caller = this.#untrackedCaller = -1;
    while (this.listed.length > 0) this.listed.pop()!.listedBy = -1;
  }

  add(slot: number): void {
    if (!this.#isTracking || this.mode !== "phase") return;
    this.#followCaller();
    this.log.push(slot);
  }

  /** Gives a kind's list, any member of which may then be moved. */
  list(index: KindIndex): readonly Flyer[] {
    const { flyers } = index;
    const isLong = this.#hasReaders && flyers.length > WORTH_WATCHING;
    if (isLong && ++index.listings > WORTH_WATCHING) return this.#watched(index, flyers);
    this.#addAll(index);
    return flyers;
  }

  /**
   * A stand-in for a list, which is handed out only once more than its length is read. A crowd that
   * counts itself would otherwise make each of its queries look at all of it.
   */
  #watched(index: KindIndex, flyers: readonly Flyer[]): readonly Flyer[] {
    return new Proxy(flyers, {
      get: (_, key) => {
        if (key === "length") return flyers.length;
        index.listings = 0;
        this.#addAll(index);
        const member = Reflect.get(flyers, key);
        // Methods are many times as quick on the list itself.
        return typeof member === "function" && key !== "constructor" ? member.bind(flyers) : member;
      },
    });
  }

  #addAll(index: KindIndex): void {
    if (!this.#isTracking) return;
    if (index.listedBy < 0) this.listed.push(index);
    index.listedBy = this.#table.current;
  }

  /** Where the acting flyer's handouts begin in the log, which is kept from now on. */
  subscribe(): number {
    if (!this.#isTracking) this.#untrackedCaller = this.#table.current;
    this.#isTracking = true;
    this.#followCaller();
    this.#hasReaders = true;
    return this.#callStart;
  }

  /** Whether all that has been handed out since a flyer's call began is known. */
  isCompleteSince(caller: number): boolean {
    return this.mode === "phase" && caller !== this.#untrackedCaller;
  }

  #followCaller(): void {
    if (this.#caller === this.#table.current) return;
    this.#caller = this.#table.current;
    if (!this.#hasReaders) this.log.count = 0;
    this.#callStart = this.log.count;
  }
}
