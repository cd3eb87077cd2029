/** A slower frame slows the game down, where catching up would only make the next one slower. */
const LONGEST_FRAME = 0.25;
/** A gap this long was a sleep or a hidden tab, and is not played at all. */
const ABSENCE = 1;
/** Frame times that add up to a whole step must not miss it by a rounding error. */
const SLACK = 1e-6;

/** Turns frames of any length into steps of one length. It is told the time, and reads no clock. */
export class StepClock {
  #owed = 1;

  /** How far the picture should be from the step before, at 0, to the latest, at 1. */
  get blend(): number {
    return Math.min(Math.max(this.#owed, 0), 1);
  }

  /**
   * Lets time pass, and takes the steps that fall due. `step` returns false when it must wait,
   * as for a turn or a slow bot; time spent waiting is not made up afterwards.
   */
  advance(seconds: number, rate: number, step: () => boolean): void {
    const due = Math.min(seconds, LONGEST_FRAME) * rate;
    this.#owed = Math.min(this.#owed, 1) + (seconds > ABSENCE ? Math.min(due, 1) : due);
    this.catchUp(step);
  }

  /** Takes the steps that the last frame had to wait for. */
  catchUp(step: () => boolean): void {
    while (this.#owed >= 1 - SLACK && step()) this.#owed--;
  }

  /** Shows the latest step whole, with the next one due at once. */
  reset(): void {
    this.#owed = 1;
  }
}
