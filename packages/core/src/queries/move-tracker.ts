import type { SlotStack } from "../contacts/slot-stack.ts";
import type { Watcher } from "../world/handouts.ts";
import type { KindIndex } from "../world/kind-index.ts";
import type { Simulation } from "../world/simulation.ts";

/** An index of where bodies are, which can look again at one. */
interface Positions {
  hasMoved(slot: number): boolean;
  follow(slot: number): void;
}

/**
 * Keeps one index of a kind up to date. While the phase can afford it, each query looks at every
 * body. After that it looks only at those that a call could have reached by id, and any other that
 * turns out to have moved stops the step, since a query may have missed it.
 */
export class MoveTracker implements Watcher {
  readonly index: KindIndex;
  readonly #simulation: Simulation;
  readonly #isLive: boolean;
  #period = -1;
  #revision = -1;
  /** Who was acting at the last query, and where that call's handouts begin in the log. */
  #caller = 0;
  #cursor = 0;
  /** The index, once some query in this phase has not looked at every body. */
  #watched: Positions | undefined;

  constructor(simulation: Simulation, index: KindIndex, isLive: boolean) {
    this.#simulation = simulation;
    this.index = index;
    this.#isLive = isLive;
  }

  /** Whether the index must be renewed, since the phase or the members have changed. */
  isStale(): boolean {
    const { table, handouts } = this.#simulation;
    const isStale = this.#period !== handouts.period || this.#revision !== table.revision;
    if (isStale) this.#watched = undefined;
    return isStale;
  }

  /** Notes that the index is right as of now. */
  mark(): void {
    const { table, handouts } = this.#simulation;
    this.#period = handouts.period;
    this.#revision = table.revision;
    if (!this.#isLive) return;
    this.#caller = table.current;
    this.#cursor = handouts.subscribe();
  }

  /** Shows the index every body that can have moved since the last mark. */
  catchUp(target: Positions): void {
    const { handouts } = this.#simulation;
    if (!this.#isLive || handouts.mode === "drawing") return;
    const members = this.index.slots;
    if (!this.#watched) {
      if (!handouts.isCompleteSince(this.#caller) || handouts.affords(members.length)) {
        followAll(target, members);
        return;
      }
      this.#watched = target;
      handouts.watch(this);
    }
    this.#followSuspects(target);
  }

  #followSuspects(target: Positions): void {
    const { table, handouts } = this.#simulation;
    const { log, listed } = handouts;
    const members = this.index.slots;
    for (let slot = this.#caller; slot <= table.current; slot++) {
      if (handouts.takesTurn(slot) && target.hasMoved(slot)) target.follow(slot);
    }
    if (log.count - this.#cursor > members.length) this.#followAmong(members, target);
    else {
      for (let at = this.#cursor; at < log.count; at++) {
        if (target.hasMoved(log.slots[at]!)) target.follow(log.slots[at]!);
      }
    }
    for (let at = 0; at < listed.length; at++) {
      const index = listed[at]!;
      if (index.listedBy < this.#caller || !index.overlaps(this.index)) continue;
      const slots = index.slots.length < members.length ? index.slots : members;
      if (this.#followAmong(slots, target)) handouts.renewListings();
    }
  }

  /** Says whether any had moved. */
  #followAmong(slots: readonly number[], target: Positions): boolean {
    let hasAny = false;
    for (let at = 0; at < slots.length; at++) {
      const slot = slots[at]!;
      if (!target.hasMoved(slot)) continue;
      this.#account(slot, this.#simulation.table.current);
      target.follow(slot);
      hasAny = true;
    }
    return hasAny;
  }

  verify(slot: number, latestTurn: number): void {
    if (this.#watched?.hasMoved(slot)) this.#account(slot, latestTurn);
  }

  verifyEach({ slots, count }: SlotStack): void {
    const target = this.#watched;
    if (!target) return;
    for (let at = 0; at < count; at++) {
      if (target.hasMoved(slots[at]!)) this.#account(slots[at]!, this.#simulation.table.current);
    }
  }

  verifyAll(slots: readonly number[] = this.index.slots): void {
    const { current } = this.#simulation.table;
    for (let at = 0; at < slots.length; at++) this.verify(slots[at]!, current);
  }

  /** Throws unless a body that has moved has had its turn, or been handed out, since the last query. */
  #account(slot: number, latestTurn: number): void {
    const { table, handouts } = this.#simulation;
    const hasActed = slot >= this.#caller && slot <= latestTurn && handouts.takesTurn(slot);
    if (hasActed || handouts.wasHandedSince(slot, this.#caller, this.#cursor)) return;
    const { name } = table.kinds[slot]!;
    const cause = "was moved where the queries of so large a crowd cannot see it";
    const cure = `keep its id, and move it through step.find(${name}, id)`;
    throw new Error(`${name} ${table.ids[slot]} ${cause}; ${cure}`);
  }
}

function followAll(target: Positions, slots: readonly number[]): void {
  for (let at = 0; at < slots.length; at++) {
    if (target.hasMoved(slots[at]!)) target.follow(slots[at]!);
  }
}
