import { FlyerError } from "../flyers/flyer-error.ts";
import { PHASES } from "../flyers/kinds.ts";
import type { Cast } from "./cast.ts";
import type { Encounter } from "./step.ts";

/** Where `interact` stands in {@link PHASES}. */
export const INTERACT = 2;

/** Gives every flyer that defines a phase its turn, oldest first. */
export function runPhase(phase: number, cast: Cast, step: Encounter): void {
  const { flyers, kinds, size } = cast;
  const bit = 1 << phase;
  try {
    for (let slot = 0; slot < size; slot++) {
      if ((kinds[slot]!.phases & bit) === 0) continue;
      cast.actor = slot;
      const flyer = flyers[slot]!;
      // Spelt out, because a call by computed name cannot be inlined.
      if (phase === 0) flyer.move!(step);
      else if (phase === 1) flyer.beginInteractions!(step);
      else if (phase === INTERACT) flyer.interact!(step);
      else if (phase === 3) flyer.endInteractions!(step);
      else flyer.tick!(step);
    }
  } catch (cause) {
    throw new FlyerError(kinds[cast.actor]!.name, PHASES[phase]!, cause);
  }
}
