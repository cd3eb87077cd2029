/** Sixty sixtieths fall just short of 1; without this a timer or a clip would end a step late. */
export const ROUNDING = 1e-9;

/**
 * A countdown that its flyer polls. It is plain data, so it is saved; a callback could not be.
 * @example
 * life = new Timer(3);
 * tick(step: Step) {
 *   if (this.life.rings(step.dt)) step.remove(this);
 * }
 */
export class Timer {
  /** How long it runs for. */
  seconds: number;
  /** How long until it rings. */
  left: number;
  /** Whether it is counting down. */
  running: boolean;
  /** Whether it starts again each time that it rings. */
  repeats: boolean;

  constructor(
    seconds = 0,
    options: { readonly repeats?: boolean; readonly running?: boolean } = {},
  ) {
    this.running = options.running ?? true;
    this.repeats = options.repeats ?? false;
    this.seconds = seconds;
    this.left = this.running ? seconds : 0;
  }

  /** From 0 when started to 1 when it has rung or stopped. */
  get progress(): number {
    return this.seconds > 0 ? 1 - this.left / this.seconds : 1;
  }

  /** Lets time pass, and is true in the one step in which it runs out. */
  rings(dt: number): boolean {
    if (!this.running) return false;
    this.left -= dt;
    if (this.left > ROUNDING) return false;
    // Carrying the overshoot keeps a repeating timer from drifting.
    if (this.repeats) this.left = Math.max(this.left + this.seconds, 0);
    else this.stop();
    return true;
  }

  /** Starts again, for as long as before or for a new time. */
  restart(seconds: number = this.seconds): void {
    this.seconds = seconds;
    this.left = seconds;
    this.running = true;
  }

  /** Stops without ringing. */
  stop(): void {
    this.left = 0;
    this.running = false;
  }
}
