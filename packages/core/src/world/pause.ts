import type { Modal } from "../flyers/chooser.ts";
import type { Flyer, Kind } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import { IS_MODAL } from "../flyers/kinds.ts";
import type { FlyerTable } from "./flyer-table.ts";

/** Who may act while a modal flyer is present. */
export class Pause {
  readonly #modalId: number;
  readonly #allowed: readonly Kind[];

  private constructor(modal: Modal) {
    this.#modalId = modal.id;
    this.#allowed = modal.allows?.() ?? [];
  }

  /** The pause of the newest modal, if there is one. */
  static of(table: FlyerTable): Pause | undefined {
    if ((table.traits & IS_MODAL) === 0) return undefined;
    const slot = table.newestWith(IS_MODAL);
    try {
      return new Pause(table.flyers[slot] as Modal);
    } catch (cause) {
      throw new FlyerError(table.kinds[slot]!.name, "allows", cause);
    }
  }

  holds(flyer: Flyer): boolean {
    return flyer.id !== this.#modalId && !this.#allowed.some((kind) => flyer instanceof kind);
  }
}
