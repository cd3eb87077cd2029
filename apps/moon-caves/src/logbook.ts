import { Flyer, type Step } from "@cosmic/core";

/** What has happened in one cave, or in all so far. */
export class Tally {
  crystals = 0;
  pearls = 0;
  stomps = 0;
  tumbles = 0;
  seconds = 0;
  /** Points for finishing quickly. */
  bonus = 0;
}

/** The record of the whole expedition. It is the one flyer that goes from cave to cave. */
export class Logbook extends Flyer {
  here = new Tally();
  total = new Tally();

  get score(): number {
    const { crystals, pearls, stomps, bonus } = this.total;
    return 10 * crystals + 500 * pearls + 50 * stomps + bonus;
  }

  count(what: keyof Tally, amount = 1): void {
    this.here[what] += amount;
    this.total[what] += amount;
  }

  turnPage(): void {
    this.here = new Tally();
  }

  override tick(step: Step): void {
    this.count("seconds", step.dt);
  }
}
