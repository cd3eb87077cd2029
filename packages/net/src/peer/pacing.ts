import { Samples } from "../rollback/samples.ts";
import { slew } from "./slew.ts";

/** Longer rollbacks than this are jarring, however cheap. A slower link adds input delay. */
const USUAL_DEPTH_SECONDS = 0.25;
/** When the relay falls silent, the picture runs on for this long and then waits. */
const GREATEST_DEPTH_SECONDS = 1;

/**
 * Chooses the step to draw. Input is always given for the step that the clock has reached, so
 * drawing an earlier one is input delay, and shortens every rollback by as much.
 */
export class Pacing {
  /** How many steps this peer's input is delayed by. */
  delay = 0;
  readonly #rate: number;
  /** How far the clock was ahead of the settled steps, each time that more arrived. */
  readonly #lags = new Samples(90);
  #clock: number | undefined;

  constructor(rate: number) {
    this.#rate = rate;
  }

  noteLag(steps: number): void {
    this.#lags.add(Math.min(steps, GREATEST_DEPTH_SECONDS * this.#rate));
  }

  /**
   * The step to draw, with the fraction that has passed of the next.
   * @param affordable How many steps this machine can run again within a frame.
   * @param roundTrip In seconds.
   */
  position(clock: number, settled: number, affordable: number, roundTrip: number): number {
    // Lags include waiting for other players, so they count only where the cost leaves no choice.
    const forLink = (roundTrip - USUAL_DEPTH_SECONDS) * this.#rate;
    const forCost = this.#lags.quantile(0.9) - affordable;
    const wanted = Math.max(0, forLink, forCost);
    this.delay = slew(this.delay, wanted, Math.max(0, clock - (this.#clock ?? clock)));
    this.#clock = clock;
    // One slow frame is better than a frozen one, so the limit is well above the usual depth.
    const limit = Math.min(2 * affordable + 4, GREATEST_DEPTH_SECONDS * this.#rate + 1);
    return Math.min(clock - this.delay, settled + Math.floor(limit));
  }
}
