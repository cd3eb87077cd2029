import { FlyerError } from "../flyers/flyer-error.ts";
import { PHASES } from "../flyers/kinds.ts";
import type { FlyerTable } from "./flyer-table.ts";
import type { Pause } from "./pause.ts";
import type { Encounter } from "./step.ts";

/** Where `interact` stands in {@link PHASES}. */
export const INTERACT = 2;

// One loop for each phase. They read alike, but an engine learns the classes at each call as
// written and inlines their methods there, which it cannot do for a call by computed name.
const LOOPS: readonly ((table: FlyerTable, bit: number, step: Encounter) => void)[] = [
  (table, bit, step) => {
    const { flyers, flags, size } = table;
    for (let slot = 0; slot < size; slot++) {
      if ((flags[slot]! & bit) === 0) continue;
      table.watcher?.beginTurn(slot);
      table.current = slot;
      flyers[slot]!.move!(step);
    }
  },
  (table, bit, step) => {
    const { flyers, flags, size } = table;
    for (let slot = 0; slot < size; slot++) {
      if ((flags[slot]! & bit) === 0) continue;
      table.watcher?.beginTurn(slot);
      table.current = slot;
      flyers[slot]!.beginInteractions!(step);
    }
  },
  (table, bit, step) => {
    const { flyers, flags, size } = table;
    for (let slot = 0; slot < size; slot++) {
      if ((flags[slot]! & bit) === 0) continue;
      table.watcher?.beginTurn(slot);
      table.current = slot;
      flyers[slot]!.interact!(step);
    }
  },
  (table, bit, step) => {
    const { flyers, flags, size } = table;
    for (let slot = 0; slot < size; slot++) {
      if ((flags[slot]! & bit) === 0) continue;
      table.watcher?.beginTurn(slot);
      table.current = slot;
      flyers[slot]!.endInteractions!(step);
    }
  },
  (table, bit, step) => {
    const { flyers, flags, size } = table;
    for (let slot = 0; slot < size; slot++) {
      if ((flags[slot]! & bit) === 0) continue;
      table.watcher?.beginTurn(slot);
      table.current = slot;
      flyers[slot]!.tick!(step);
    }
  },
];

/** Gives every flyer that defines a phase its turn, oldest first, unless a modal has paused it. */
export function runPhase(phase: number, table: FlyerTable, step: Encounter, pause?: Pause): void {
  try {
    if (pause) runUnpaused(phase, table, step, pause);
    else LOOPS[phase]!(table, 1 << phase, step);
    table.watcher?.endPhase();
  } catch (cause) {
    throw new FlyerError(table.kinds[table.current]!.name, PHASES[phase]!, cause);
  }
}

function runUnpaused(phase: number, table: FlyerTable, step: Encounter, pause: Pause): void {
  const { flyers, flags, size } = table;
  for (let slot = 0; slot < size; slot++) {
    if ((flags[slot]! & (1 << phase)) === 0) continue;
    table.watcher?.beginTurn(slot);
    table.current = slot;
    if (!pause.holds(flyers[slot]!)) flyers[slot]![PHASES[phase]!]!(step);
  }
}
