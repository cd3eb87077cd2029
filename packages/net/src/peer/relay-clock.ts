import { Samples } from "../rollback/samples.ts";
import { slew } from "./slew.ts";

/** Milliseconds of error beyond which the clock jumps, since slewing would take seconds. */
const JUMP_BEYOND = 200;

/**
 * What the relay's clock will say when a message sent now arrives. A peer that plays by this clock
 * gives each input just in time, so a slow link deepens nobody's rollbacks but its own.
 */
export class RelayClock {
  // Few samples, so that drift is followed; the least of them, since delay only ever adds.
  readonly #offsets = new Samples(6);
  readonly #roundTrips = new Samples(5);
  #offset = Number.NEGATIVE_INFINITY;
  #readAt = 0;

  /** Milliseconds to the relay and back. */
  get roundTrip(): number {
    return this.#roundTrips.quantile(0.5);
  }

  notePong(sentAt: number, relayTime: number, now: number): void {
    this.#offsets.add(relayTime - sentAt);
    this.#roundTrips.add(now - sentAt);
  }

  /** Milliseconds, or minus infinity until the relay has answered a ping. */
  read(now: number): number {
    if (!this.#offsets.isEmpty) {
      const target = this.#offsets.quantile(0);
      const isFarOut = Math.abs(target - this.#offset) > JUMP_BEYOND;
      this.#offset = isFarOut ? target : slew(this.#offset, target, now - this.#readAt);
    }
    this.#readAt = now;
    return now + this.#offset;
  }
}
