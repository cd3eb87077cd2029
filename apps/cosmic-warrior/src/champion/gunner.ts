// biome-ignore-all lint/style/noNonNullAssertion: every index into these arrays is in range
import { wrap } from "@cosmic/core";
import type { Forecast } from "./forecast.ts";
import type { Pose } from "./moves.ts";
import {
  ASTEROID_SPEED,
  BULLET_MOVES,
  BULLET_RADIUS,
  BULLET_SPEED,
  LARGE_RADIUS,
  SHIP_RADIUS,
  SHIP_SPEED,
} from "./rules.ts";

/** A shot in one byte: the frames it flies before it strikes, then its target plus 1. */
export type Shot = number;
export const MISS = 0;
export const SHOT_BITS = 8;

export const targetOf = (shot: Shot): number => (shot & 31) - 1;
export const flightOf = (shot: Shot): number => (shot >> 5) & 7;

/** The engine rounds differently, so a graze counts as a miss for a bullet and a hit for the hull. */
const GRAZE = 1e-6;
const DRIFT = ASTEROID_SPEED * (BULLET_MOVES - 1) + BULLET_RADIUS;
const RANGE = SHIP_SPEED + BULLET_SPEED * BULLET_MOVES + DRIFT;

/**
 * Knows what the spaceship would hit in one frame of one future, with a bullet or with its hull.
 * Call `survey`, `add` each asteroid, then `face`, then `shoot` and `crashes`.
 */
export class Gunner {
  readonly #forecast: Forecast;
  /** On a map this small a bullet can reach an asteroid the long way round. */
  readonly #cramped: boolean;
  readonly #dx: Float64Array;
  readonly #dy: Float64Array;
  #frame = 0;
  #claimed = 0;
  #shots = 0;
  /** Sets of asteroids, each a cheap filter before the exact test. */
  #inRange = 0;
  #inLine = 0;
  #alongside = 0;

  constructor(forecast: Forecast) {
    this.#forecast = forecast;
    this.#cramped = Math.min(forecast.width, forecast.height) < 2 * (RANGE + LARGE_RADIUS);
    this.#dx = new Float64Array(forecast.count);
    this.#dy = new Float64Array(forecast.count);
  }

  /** `shots` holds a `Shot` for each of the last four frames, the latest lowest. */
  survey(frame: number, claimed: number, shots: number): void {
    this.#frame = frame;
    this.#claimed = claimed;
    this.#shots = shots;
    this.#inRange = 0;
    this.#alongside = 0;
  }

  add(asteroid: number, dx: number, dy: number, distance: number): void {
    const gap = distance - this.#forecast.radius[asteroid]!;
    if (!(gap <= RANGE) || this.#isGone(asteroid, 0)) return;
    this.#dx[asteroid] = dx;
    this.#dy[asteroid] = dy;
    this.#inRange |= 1 << asteroid;
    if (gap < SHIP_RADIUS + SHIP_SPEED + 1) this.#alongside |= 1 << asteroid;
  }

  face({ ux, uy }: Pose): void {
    let inLine = this.#cramped ? this.#inRange : 0;
    for (let rest = this.#inRange; rest !== 0; rest &= rest - 1) {
      const asteroid = lowest(rest);
      const dx = this.#dx[asteroid]!;
      const dy = this.#dy[asteroid]!;
      const margin = this.#forecast.radius[asteroid]! + DRIFT;
      if (Math.abs(dy * ux - dx * uy) <= margin && dx * ux + dy * uy >= BULLET_SPEED - margin) {
        inLine |= 1 << asteroid;
      }
    }
    this.#inLine = inLine;
  }

  /** What a bullet from here would do. To take another bullet's asteroid is to miss. */
  shoot({ x, y, ux, uy }: Pose): Shot {
    if ((this.#inLine & ~this.#claimed) === 0) return MISS;
    const forecast = this.#forecast;
    for (let flight = 0; flight < BULLET_MOVES; flight++) {
      x = wrap(x + BULLET_SPEED * ux, forecast.width);
      y = wrap(y + BULLET_SPEED * uy, forecast.height);
      for (let rest = this.#inLine; rest !== 0; rest &= rest - 1) {
        const asteroid = lowest(rest);
        if (!forecast.touches(asteroid, this.#frame + flight, x, y, BULLET_RADIUS - GRAZE))
          continue;
        if (this.#isGone(asteroid, flight)) continue;
        return this.#claimed & (1 << asteroid) ? MISS : (flight << 5) | (asteroid + 1);
      }
    }
    return MISS;
  }

  /** The set of asteroids that the hull would touch here. */
  crashes({ x, y }: Pose): number {
    let touched = 0;
    for (let rest = this.#alongside; rest !== 0; rest &= rest - 1) {
      const asteroid = lowest(rest);
      if (this.#forecast.touches(asteroid, this.#frame, x, y, SHIP_RADIUS + GRAZE)) {
        touched |= 1 << asteroid;
      }
    }
    return touched;
  }

  /** A claimed asteroid stays in the way until its bullet arrives. */
  #isGone(asteroid: number, framesFromNow: number): boolean {
    // The forecast itself removes the asteroids that were doomed from the start.
    if ((this.#claimed & ~this.#forecast.doomed & (1 << asteroid)) === 0) return false;
    for (let shots = this.#shots, age = 1; shots !== 0; shots >>>= SHOT_BITS, age++) {
      if (targetOf(shots) === asteroid) return flightOf(shots) - age <= framesFromNow;
    }
    return true;
  }
}

/** The first member of a set. */
function lowest(set: number): number {
  return 31 - Math.clz32(set & -set);
}
