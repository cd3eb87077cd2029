/** A clock is corrected by running this much fast or slow, which the eye does not notice. */
const SLEW_RATE = 0.1;

/** Moves a correction towards its target, by no more than a small share of the time that passed. */
export function slew(value: number, target: number, elapsed: number): number {
  const most = SLEW_RATE * elapsed;
  return value + Math.max(-most, Math.min(most, target - value));
}
