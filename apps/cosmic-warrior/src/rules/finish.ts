import { type Census, type Ending, Flyer, type Step } from "@cosmic/core";
import { sounds } from "../look/sounds.ts";
import { Spaceship } from "./spaceship.ts";
import { Supply } from "./supply.ts";

export const OUT_OF_FUEL: Ending = { outcome: "out-of-fuel", message: "Out of fuel" };

/** Ends the game. It joins last, so that it sees each frame complete. */
export class Finish extends Flyer {
  override tick(step: Step): void {
    const ending = endingOf(step);
    if (!ending) return;
    step.end(ending.outcome, ending);
    step.play(sounds.finish);
  }
}

/** Why the game is over, if it is. */
export function endingOf(census: Census): Ending | undefined {
  if (census.first(Supply)?.exhausted) {
    return { outcome: "out-of-asteroids", message: "No more asteroids" };
  }
  for (const ship of census.every(Spaceship)) if (ship.flying) return undefined;
  return OUT_OF_FUEL;
}
