import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal } from "./refusal.ts";

/** How often each address may do something. */
export class Allowance {
  readonly #limiter: RateLimiterMemory;
  readonly #words: string;

  constructor(aMinute: number, what: string) {
    this.#limiter = new RateLimiterMemory({ points: aMinute, duration: 60 });
    this.#words = `The server takes at most ${aMinute} ${what} a minute from one address.`;
  }

  /** Rejects with a {@link Refusal} once the address has used up this minute's share. */
  async spend(address: string): Promise<void> {
    await this.#limiter.consume(address).catch(() => {
      throw new Refusal(429, "limit", this.#words);
    });
  }
}
