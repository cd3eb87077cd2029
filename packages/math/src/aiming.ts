import { type Point, Vector } from "./vector.ts";

/** Where to shoot, and how long the shot will take. */
export interface Aim {
  /** The direction to shoot in, in degrees. */
  readonly angle: number;
  /** How long the shot takes to meet the target. */
  readonly seconds: number;
}

/**
 * Aims a shot so that it meets a moving target, or gives `undefined` if it cannot catch up.
 * @param offset From the gun to the target; `space.offset` gives the short way round.
 * @param velocity The target's, less whatever the shot inherits from the gun.
 * @param speed The shot's.
 * @example leadTarget(space.offset(saucer, ship), ship.velocity, 166)?.angle
 */
export function leadTarget(offset: Point, velocity: Point, speed: number): Aim | undefined {
  const target = new Vector(offset.x, offset.y);
  const drift = new Vector(velocity.x, velocity.y);
  const range = target.dot(target);
  if (range === 0) return { angle: 0, seconds: 0 };
  // The earlier root of |target + drift·t| = speed·t, in the form that survives equal speeds.
  const receding = target.dot(drift);
  const root = Math.sqrt(receding * receding - (drift.dot(drift) - speed * speed) * range);
  if (!(root > receding)) return undefined;
  const seconds = range / (root - receding);
  return { angle: target.plus(drift.times(seconds)).angle, seconds };
}
