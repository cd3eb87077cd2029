import type { KindIndex } from "../world/kind-index.ts";
import type { Simulation } from "../world/simulation.ts";

/** An index of where bodies are, which can look again at one. */
interface Updatable {
  update(slot: number): void;
}

/** Keeps one index of a kind up to date, checking only the bodies that can have moved. */
export class MoveTracker {
  readonly #simulation: Simulation;
  readonly #index: KindIndex;
  readonly #isLive: boolean;
  #period = -1;
  #revision = -1;
  /** Who was acting at the last query, and where that call's handouts begin in the log. */
  #caller = 0;
  #cursor = 0;

  constructor(simulation: Simulation, index: KindIndex, isLive: boolean) {
    this.#simulation = simulation;
    this.#index = index;
    this.#isLive = isLive;
  }

  /** Whether the index must be built anew, since the phase or the members have changed. */
  isStale(): boolean {
    const { table, handouts } = this.#simulation;
    return this.#period !== handouts.period || this.#revision !== table.revision;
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
  catchUp(target: Updatable): void {
    const { table, handouts } = this.#simulation;
    if (!this.#isLive || handouts.mode === "drawing") return;
    const { log, listed } = handouts;
    const members = this.#index.slots;
    if (!handouts.isCompleteSince(this.#caller) || log.count - this.#cursor > members.length) {
      for (const slot of members) target.update(slot);
      return;
    }
    for (let slot = this.#caller; slot <= table.current; slot++) target.update(slot);
    for (let at = this.#cursor; at < log.count; at++) target.update(log.slots[at]!);
    for (let at = 0; at < listed.length; at++) {
      const index = listed[at]!;
      if (index.listedBy < this.#caller || !index.overlaps(this.#index)) continue;
      for (const slot of index.slots.length < members.length ? index.slots : members) {
        target.update(slot);
      }
    }
  }
}
