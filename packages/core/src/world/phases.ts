import { FlyerError } from "../flyers/flyer-error.ts";
import { PHASES } from "../flyers/kinds.ts";
import type { Cast } from "./cast.ts";
import type { Encounter } from "./step.ts";

/** Where `interact` stands in {@link PHASES}. */
export const INTERACT = 2;

// One loop for each phase. They read alike, but an engine learns the classes at each call as
// written and inlines their methods there, which it cannot do for a call by computed name.
const LOOPS: readonly ((cast: Cast, bit: number, step: Encounter) => void)[] = [
  (cast, bit, step) => {
    const { flyers, kinds, size } = cast;
    for (let slot = 0; slot < size; slot++) {
      cast.actor = slot;
      if (kinds[slot]!.phases & bit) flyers[slot]!.move!(step);
    }
  },
  (cast, bit, step) => {
    const { flyers, kinds, size } = cast;
    for (let slot = 0; slot < size; slot++) {
      cast.actor = slot;
      if (kinds[slot]!.phases & bit) flyers[slot]!.beginInteractions!(step);
    }
  },
  (cast, bit, step) => {
    const { flyers, kinds, size } = cast;
    for (let slot = 0; slot < size; slot++) {
      cast.actor = slot;
      if (kinds[slot]!.phases & bit) flyers[slot]!.interact!(step);
    }
  },
  (cast, bit, step) => {
    const { flyers, kinds, size } = cast;
    for (let slot = 0; slot < size; slot++) {
      cast.actor = slot;
      if (kinds[slot]!.phases & bit) flyers[slot]!.endInteractions!(step);
    }
  },
  (cast, bit, step) => {
    const { flyers, kinds, size } = cast;
    for (let slot = 0; slot < size; slot++) {
      cast.actor = slot;
      if (kinds[slot]!.phases & bit) flyers[slot]!.tick!(step);
    }
  },
];

/** Gives every flyer that defines a phase its turn, oldest first. */
export function runPhase(phase: number, cast: Cast, step: Encounter): void {
  try {
    LOOPS[phase]!(cast, 1 << phase, step);
  } catch (cause) {
    throw new FlyerError(cast.kinds[cast.actor]!.name, PHASES[phase]!, cause);
  }
}
