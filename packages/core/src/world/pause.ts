import type { Flyer, Kind } from "../flyers/flyer.ts";
import { PAUSES } from "../flyers/kinds.ts";
import type { FlyerTable } from "./flyer-table.ts";

/** Who may act while a flyer pauses the rest. */
export class Pause {
  readonly pauserId: number;
  readonly #allowed: readonly Kind[];

  private constructor(pauserId: number, allowed: readonly Kind[]) {
    this.pauserId = pauserId;
    this.#allowed = allowed;
  }

  /** The pause of the newest flyer that asks for one, if any does. */
  static of(table: FlyerTable): Pause | undefined {
    if ((table.traits & PAUSES) === 0) return undefined;
    for (const slot of table.slotsWith(PAUSES).toReversed()) {
      const allowed = table.ask(slot, "pausesAllBut", (flyer) => flyer.pausesAllBut!());
      if (allowed) return new Pause(table.ids[slot]!, allowed);
    }
    return undefined;
  }

  holds(flyer: Flyer): boolean {
    return flyer.id !== this.pauserId && !this.#allowed.some((kind) => flyer instanceof kind);
  }
}
