import type { Body, Step } from "@cosmic/core";
import { controls } from "./controls.ts";
import { sounds } from "./sounds.ts";

/** How a mode's ship handles. Turning is in degrees a second. */
export interface Handling {
  readonly turnRate: number;
  readonly acceleration: number;
  /** What a shot adds to the ship's velocity, and the seconds that it lasts. */
  readonly shotSpeed: number;
  readonly shotLife: number;
}

/** Turns and thrusts a ship as the player asks, and says whether its engine is on. */
export function steer(ship: Body, handling: Handling, step: Step, seat = 0): boolean {
  const { turn, thrust } = step.input(controls, seat).held;
  ship.rotate(turn * handling.turnRate * step.dt);
  if (thrust) {
    ship.accelerate(handling.acceleration * step.dt);
    step.play(sounds.thrust, ship);
  }
  return thrust;
}
