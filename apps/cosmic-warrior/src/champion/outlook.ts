import { clamp, lerp } from "@cosmic/core";
import { LARGE_POINTS, SMALL_POINTS } from "./rules.ts";
import type { Sighting, Situation } from "./sight.ts";

export const T = {
  impatience: 0.3,
  perKill: 1,
  memory: 2,
  late: 0.2,
  horizon: 6,
  cell: 12,
  best: 0.5,
  rest: 0.4,
  sharp: 0.8,
  range: 140,
  floor: 0.2,
};

const MAX_DEPTH = 200;

/** What points are worth to the champion, by how long it must wait for them. */
export class Outlook {
  /** Roughly the fuel that a kill costs on this map: the yardstick for "soon". */
  readonly pace: number;
  /** How much fuel ahead to plan. */
  readonly depth: number;
  /** Discounts, by fuel burnt, by earlier kills, and by frames of a bullet's flight. */
  readonly byFuel: Float64Array;
  readonly byKills: Float64Array;
  readonly byFlight: Float64Array;
  /** The discount on a kill that is only hoped for, by thirds of a frame until the shot. */
  readonly byHope: Float64Array;
  /** What each asteroid is worth. */
  readonly worth: Float64Array;

  constructor({ spaceship, asteroids, fuel }: Situation) {
    const count = Math.max(1, asteroids.length);
    this.pace = clamp(Math.sqrt((spaceship.width * spaceship.height) / count) / 28, 5, 100);
    this.depth = clamp(Math.ceil(T.horizon * this.pace), 1, Math.min(fuel, MAX_DEPTH));
    const rate = T.impatience / this.pace;
    this.byFuel = decay(rate, this.depth + 4);
    this.byKills = decay(1 - T.perKill, this.depth + 4);
    this.byFlight = decay(rate * Math.max(T.late, 1 / count), 5);
    this.byHope = decay(T.sharp / this.pace / 3, 256);
    const turnovers = fuel / this.pace / count;
    const fussiness =
      T.floor + (1 - T.floor) / (1 + (turnovers * turnovers) / (T.memory * T.memory));
    this.worth = Float64Array.from(asteroids, (asteroid) =>
      lerp((SMALL_POINTS + LARGE_POINTS) / 2, points(asteroid), fussiness),
    );
  }
}

function points({ type }: Sighting): number {
  return type === "asteroid_small" ? SMALL_POINTS : LARGE_POINTS;
}

function decay(rate: number, length: number): Float64Array {
  const weights = new Float64Array(length);
  for (let step = 0, weight = 1; step < length; step++, weight *= 1 - rate) weights[step] = weight;
  return weights;
}
