import { GRAVITY, type LunarLander, PUSH, SAFE_VELOCITY, type Status } from "./lander.ts";

/** A way to land safely. */
export interface Plan {
  /** One for each turn. */
  readonly thrusts: readonly number[];
  /** After each turn. */
  readonly altitudes: readonly number[];
  readonly fuelUsed: number;
  readonly touchdownVelocity: number;
}

/** What the engine can do. */
export interface PlanOptions {
  /** Burns one unit a turn at most, as the real-time mode does. */
  readonly oneAtATime?: boolean;
}

/**
 * The safe landing that takes the least fuel, then the fewest turns, or `undefined` if none exists.
 *
 * No search is needed. The touchdown velocity depends only on the fuel burnt and the turns taken,
 * so each amount of fuel leaves at most five lengths of flight to try.
 * @example planLanding(new LunarLander())?.fuelUsed // 5
 */
export function planLanding(lander: LunarLander, options: PlanOptions = {}): Plan | undefined {
  for (let fuel = 0; fuel <= lander.fuel; fuel++) {
    const boosted = lander.velocity + PUSH * fuel;
    const fewest = Math.max(Math.floor(boosted / GRAVITY) + 1, 1);
    for (let turns = fewest; boosted - GRAVITY * turns >= SAFE_VELOCITY; turns++) {
      const thrusts = schedule(lander, fuel, turns, options.oneAtATime ? 1 : 0);
      // This is the thriftiest flight that ends in the right place. If it passes through the
      // ground on its way there, the engine is too weak, and more fuel would not help.
      if (thrusts) return rehearse(lander, thrusts);
    }
  }
  return undefined;
}

/**
 * Times the burns, `gap` turns apart, so that the last turn begins above the ground and ends on
 * it. All start as late as can be; each turn that a unit is brought forward adds `PUSH` in height.
 */
function schedule(start: Status, fuel: number, turns: number, gap: number): number[] | undefined {
  const before = turns - 1;
  const span = gap * Math.max(fuel - 1, 0);
  const freeFall = start.altitude + start.velocity * before - (GRAVITY * before * turns) / 2;
  const lowest = freeFall + (PUSH * fuel * span) / 2;
  const advances = Math.max(Math.ceil((1 - lowest) / PUSH), 0);
  const lastVelocity = start.velocity + PUSH * fuel - GRAVITY * turns;
  const fits = span <= before && advances <= fuel * (before - span);
  if (!fits || lowest + PUSH * advances + lastVelocity > 0) return undefined;

  const thrusts = new Array<number>(turns).fill(0);
  for (let unit = 0; unit < fuel; unit++) {
    const turn = before - span + gap * unit - Math.ceil((advances - unit) / fuel);
    thrusts[turn] = (thrusts[turn] ?? 0) + 1;
  }
  return thrusts;
}

function rehearse(start: LunarLander, thrusts: readonly number[]): Plan | undefined {
  const lander = start.clone();
  const altitudes: number[] = [];
  for (const thrust of thrusts) {
    if (lander.isDown) return undefined;
    lander.update(thrust);
    altitudes.push(lander.altitude);
  }
  const fuelUsed = start.fuel - lander.fuel;
  return { thrusts, altitudes, fuelUsed, touchdownVelocity: lander.velocity };
}
