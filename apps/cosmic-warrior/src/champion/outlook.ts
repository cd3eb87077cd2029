import { clamp, lerp, shortest } from "@cosmic/core";
import { config } from "../course/config.ts";
import { heading } from "../course/heading.ts";
import { ASTEROID_SPEED } from "./rules.ts";
import type { Sighting, Situation } from "./situation.ts";

// These constants were tuned on generated maps. Times are in paces: see `Outlook.pace`.
/** Pixels between neighbouring asteroids for each unit of fuel that a kill costs. */
const SPACING_PER_FUEL = 28;
/** The time after which a kill counts for a third of its points, and how far ahead to plan. */
const PATIENCE = 6.3;
const HORIZON = 10;
/** Points for each neighbour that an asteroid lacks. */
const LONER_BONUS = 10;
/** Points for a pace of thrust, and for a pace of thrust straight away from the start. */
const THRUST_BONUS = 6;
const ROAMING_BONUS = 15;

const MAX_DEPTH = 200;
const { asteroid_small: SMALL_POINTS, asteroid_large: LARGE_POINTS } = config.points;

/** What the champion wants: how it weighs a kill, by which asteroid it is and how long it takes. */
export class Outlook {
  /** Roughly the fuel that a kill costs on this map: the yardstick for "soon". */
  readonly pace: number;
  /** How much fuel ahead to plan. */
  readonly depth: number;
  /**
   * The share of a kill's points that is counted, indexed by the fuel burnt before it: the chance
   * that no new asteroid has changed the plan by then.
   */
  readonly byFuel: Float64Array;
  /** What a frame of a bullet's flight costs, in fuel: the hit is what brings the next asteroid. */
  readonly flightCost: number;
  /** Points for each asteroid. */
  readonly worth: Float64Array;
  /** Points a frame for covering new ground, where asteroids not yet seen will have appeared. */
  readonly thrustBonus: number;
  readonly roamingBonus: number;

  constructor(situation: Situation) {
    const { spaceship, asteroids, fuel } = situation;
    const count = Math.max(1, asteroids.length);
    const spacing = Math.sqrt((spaceship.width * spaceship.height) / count);
    const pace = clamp(spacing / SPACING_PER_FUEL, 5, 100);
    const patience = PATIENCE * pace;
    this.pace = pace;
    this.depth = Math.max(1, Math.min(Math.ceil(HORIZON * pace), fuel, MAX_DEPTH));
    // New asteroids pile up, so the risk to a plan grows as it goes on.
    const risk = (burnt: number): number => (1.5 * Math.sqrt((burnt + 0.5) / patience)) / patience;
    this.byFuel = survival(this.depth + config.shotFuel + 1, risk);
    this.flightCost = Math.max(0.25, 1 / count);

    // What is left behind matters less and less as the game closes.
    const future = Math.min(1, fuel / (8 * pace));
    // With one asteroid at a time, none can appear during a plan.
    const unseen = future * (1 - 1 / count);
    this.thrustBonus = (unseen * THRUST_BONUS) / pace;
    this.roamingBonus = (unseen * ROAMING_BONUS) / pace;
    // While there is fuel to clear the map many times over, every asteroid will be shot sooner or
    // later, so only their number counts. Small ones are preferred towards the end.
    const clearings = fuel / (pace * count);
    const fussiness = lerp(0.1, 1, 1 / (1 + (clearings * clearings) / 2.25));
    const company = asteroids.map((one) => neighbors(one, asteroids, spacing, 0.75 * pace * count));
    const usual = company.reduce((sum, each) => sum + each, 0) / count;
    this.worth = Float64Array.from(asteroids, ({ type }, index) => {
      const points = type === "asteroid_small" ? SMALL_POINTS : LARGE_POINTS;
      const loneliness = usual - (company[index] ?? 0);
      return (
        lerp((SMALL_POINTS + LARGE_POINTS) / 2, points, fussiness) +
        future * LONER_BONUS * loneliness
      );
    });
  }
}

/** The chance of lasting each number of steps, given the risk at each. */
export function survival(length: number, risk: (step: number) => number): Float64Array {
  const chances = new Float64Array(length);
  for (let step = 0, chance = 1; step < length; chance *= 1 - risk(step++)) chances[step] = chance;
  return chances;
}

/**
 * A weighted count of the asteroids that will be near an asteroid, and so cheap to shoot on the
 * same trip.
 */
function neighbors(
  one: Sighting,
  all: readonly Sighting[],
  spacing: number,
  frames: number,
): number {
  const drift = ASTEROID_SPEED * frames;
  const own = heading(one.angle);
  return all.reduce((sum, other) => {
    const { cos, sin } = heading(other.angle);
    const dx = shortest(other.x - one.x + drift * (cos - own.cos), one.width);
    const dy = shortest(other.y - one.y - drift * (sin - own.sin), one.height);
    const closeness = Math.max(0, 1 - (dx * dx + dy * dy) / (2 * spacing * spacing));
    return sum + closeness * closeness * closeness;
  }, 0);
}
