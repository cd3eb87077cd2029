// biome-ignore-all lint/style/noNonNullAssertion: every index into these arrays is in range
import { approachChart, CELL, REACH } from "./approach.ts";
import { across, type Forecast } from "./forecast.ts";
import type { Pose } from "./moves.ts";
import { type Outlook, survival } from "./outlook.ts";
import { BULLET_MOVES, BULLET_SPEED, SHIP_SPEED, SMALL_RADIUS } from "./rules.ts";

const RANGE = BULLET_MOVES * BULLET_SPEED;
const STRIDE = SHIP_SPEED / CELL;
/**
 * How fast a target's expected points fall with each pace (see `Outlook.pace`) of travel to it, and
 * how many paces away it is ignored.
 */
const HOPE_DECAY = 0.9;
const MAX_PACES = 2.5;

/**
 * Guesses the points to come from where the spaceship stands, so that the search keeps futures
 * that are closing on a target. Call `survey`, `add` each target, `face`, then `guess`.
 */
export class Prospects {
  readonly #forecast: Forecast;
  readonly #worth: Float64Array;
  /**
   * The share of a target's points that is counted, indexed by the time to shoot it in thirds of a
   * frame.
   */
  readonly #byHope: Float64Array;
  /** Targets further off than this would add next to nothing. */
  readonly #reach: number;
  readonly #chart = approachChart();
  /** The targets: which asteroid, where to meet it (in cells), and its half of the chart. */
  readonly #asteroid: Int32Array;
  readonly #x: Float64Array;
  readonly #y: Float64Array;
  readonly #half: Int32Array;
  /** Each target's expected points, in pairs: if the spaceship stays put, and if it thrusts. */
  readonly #hopes: Float64Array;
  /**
   * The guess for all targets together, staying put and thrusting, while no more of them are
   * claimed.
   */
  readonly #guesses = new Float64Array(2);
  #count = 0;
  #claimed = 0;

  constructor(forecast: Forecast, outlook: Outlook) {
    this.#forecast = forecast;
    this.#worth = outlook.worth;
    this.#byHope = survival(256, () => HOPE_DECAY / (3 * outlook.pace));
    this.#reach = RANGE + MAX_PACES * outlook.pace * SHIP_SPEED;
    this.#asteroid = new Int32Array(forecast.count);
    this.#x = new Float64Array(forecast.count);
    this.#y = new Float64Array(forecast.count);
    this.#half = new Int32Array(forecast.count);
    this.#hopes = new Float64Array(2 * forecast.count);
  }

  /** Gives up on targets that are more than so many frames away. */
  limit(frames: number): void {
    this.#byHope.fill(0, Math.max(0, 3 * frames + 2));
  }

  /** Starts a new list of targets. */
  survey(claimed: number): void {
    this.#count = 0;
    this.#claimed = claimed;
  }

  /** Lists a target, given where it lies from the spaceship. */
  add(asteroid: number, dx: number, dy: number, distance: number): void {
    if (distance > this.#reach) return;
    const { vx, vy, width, height, radius } = this.#forecast;
    const flight = Math.min(distance, RANGE);
    const lead = 1 + flight * (1 / BULLET_SPEED) + (distance - flight) * (1 / SHIP_SPEED);
    const target = this.#count++;
    this.#asteroid[target] = asteroid;
    this.#x[target] = across(dx + lead * vx[asteroid]!, width) * (1 / CELL);
    this.#y[target] = across(dy + lead * vy[asteroid]!, height) * (1 / CELL);
    this.#half[target] = radius[asteroid]! > SMALL_RADIUS ? REACH : 0;
  }

  face({ ux, uy }: Pose): void {
    const chart = this.#chart;
    const byHope = this.#byHope;
    const hopes = this.#hopes;
    let sumStill = 0;
    let sumMoved = 0;
    let bestStill = 0;
    let bestMoved = 0;
    for (let target = 0; target < this.#count; target++) {
      const x = this.#x[target]!;
      const y = this.#y[target]!;
      let ahead = x * ux + y * uy + REACH;
      if (ahead < STRIDE) ahead = STRIDE;
      else if (ahead > 2 * REACH - 1) ahead = 2 * REACH - 1;
      const aside = Math.min(REACH - 1, Math.abs(y * ux - x * uy) | 0);
      const row = (this.#half[target]! + aside) * 2 * REACH;
      const worth = this.#worth[this.#asteroid[target]!]!;
      const still = worth * byHope[chart[row + (ahead | 0)]!]!;
      const moved = worth * byHope[chart[row + ((ahead - STRIDE) | 0)]!]!;
      hopes[2 * target] = still;
      hopes[2 * target + 1] = moved;
      sumStill += still;
      sumMoved += moved;
      if (still > bestStill) bestStill = still;
      if (moved > bestMoved) bestMoved = moved;
    }
    this.#guesses[0] = blend(bestStill, sumStill);
    this.#guesses[1] = blend(bestMoved, sumMoved);
  }

  /** The guess after 0 or 1 thrusts, leaving out the asteroids claimed by then. */
  guess(thrusts: number, claimed: number): number {
    if (claimed === this.#claimed) return this.#guesses[thrusts]!;
    let sum = 0;
    let best = 0;
    for (let target = 0; target < this.#count; target++) {
      if (claimed & (1 << this.#asteroid[target]!)) continue;
      const hope = this.#hopes[2 * target + thrusts]!;
      sum += hope;
      if (hope > best) best = hope;
    }
    return blend(best, sum);
  }
}

/** The weights add up to less than 1, or hoping for a kill would beat making it. */
function blend(best: number, sum: number): number {
  return 0.35 * best + 0.5 * sum;
}
