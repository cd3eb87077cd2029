import { askBot, type Bot, type Drawing, type Input, type World } from "@cosmic/core";

/** A bot in a player's seat. It is asked once a step, and may take its time to answer. */
export class SeatedBot {
  #answer: { input: Input } | { error: unknown } | "thinking" | undefined;
  #isSlow = false;

  constructor(
    readonly bot: Bot,
    readonly player: number,
    readonly onAnswer: () => void,
  ) {}

  isReady(world: World): boolean {
    if (!this.#answer) this.#ask(world);
    return this.#answer !== "thinking";
  }

  /** The answer for this step. Throws what the bot threw. */
  take(): Input {
    const answer = this.#answer;
    this.#answer = undefined;
    if (typeof answer !== "object") return {};
    if ("error" in answer) throw answer.error;
    return answer.input;
  }

  /** Lets a slow bot think between steps, so that the next need not wait for it. */
  thinkAhead(world: World): void {
    if (this.#isSlow && !world.ending) this.#ask(world);
  }

  /** Its plans. */
  draw(): Drawing {
    return typeof this.bot === "object" && this.bot.draw?.();
  }

  close(): void {
    if (typeof this.bot === "object") this.bot.close?.();
  }

  #ask(world: World): void {
    const input = askBot(this.bot, world, this.player);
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
