/** The least time for which an ending is shown, and for which the controls must then be at rest. */
const SHOWN_SECONDS = 0.7;
const REST_SECONDS = 0.4;
/** In a slow game or one of turns, a player taps more slowly. */
const SLOW_REST_SECONDS = 1;
/** By now the result has been read, and a control that is still down may be stuck. */
const LONGEST_SECONDS = 5;

/** Keeps a player who is still hammering the controls from dismissing the ending unread. */
export class EndingGuard {
  #shown = 0;
  #rest = 0;
  readonly #restNeeded: number;

  constructor(isSlow = false) {
    this.#restNeeded = isSlow ? SLOW_REST_SECONDS : REST_SECONDS;
  }

  get isArmed(): boolean {
    const isAtRest = this.#shown >= SHOWN_SECONDS && this.#rest >= this.#restNeeded;
    return isAtRest || this.#shown >= LONGEST_SECONDS;
  }

  advance(seconds: number, isAnyHeld: boolean): void {
    this.#shown += seconds;
    this.#rest = isAnyHeld ? 0 : this.#rest + seconds;
  }

  /** Notes a tap, which may have come and gone between two frames. */
  disturb(): void {
    this.#rest = 0;
  }
}
