import type { Input, Pilot, World } from "@cosmic/core";

/** A pilot in a player's seat. It is asked once a step, and may take its time to answer. */
export class Bot {
  #answer: { input: Input } | { error: unknown } | "thinking" | undefined;
  #isSlow = false;

  constructor(
    readonly pilot: Pilot,
    readonly player: number,
    readonly onAnswer: () => void,
  ) {}

  isReady(world: World): boolean {
    if (!this.#answer) this.#ask(world);
    return this.#answer !== "thinking";
  }

  /** The answer for this step. Throws what the pilot threw. */
  take(): Input {
    const answer = this.#answer;
    this.#answer = undefined;
    if (typeof answer !== "object") return {};
    if ("error" in answer) throw answer.error;
    return answer.input;
  }

  /** Lets a slow pilot think between steps, so that the next need not wait for it. */
  thinkAhead(world: World): void {
    if (this.#isSlow && !world.ending) this.#ask(world);
  }

  #ask(world: World): void {
    const input = this.pilot.decide(world, this.player);
    this.#isSlow = input instanceof Promise;
    if (!(input instanceof Promise)) {
      this.#answer = { input };
      return;
    }
    this.#answer = "thinking";
    input
      .then(
        (late: Input) => ({ input: late }),
        (error: unknown) => ({ error }),
      )
      .then((answer) => {
        this.#answer = answer;
        this.onAnswer();
      });
  }
}
