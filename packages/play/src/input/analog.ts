import { clamp, type Point } from "@cosmic/core";

/** How far a stick may lean and still be at rest. */
export const DEAD_ZONE = 0.2;
/** Worn sticks and triggers stop short of 1, so this counts as all the way. */
const FULL = 0.95;
const TRIGGER_DEAD_ZONE = 0.05;
// A stick is never still, so it is read in notches: otherwise every step would enlarge the replay.
const AXIS_NOTCHES = 16;
const STICK_NOTCHES = 32;

/** One direction of a stick, as the value of an axis. */
export function axisValue(lean: number): number {
  return Math.sign(lean) * notched(beyond(DEAD_ZONE, Math.abs(lean)), AXIS_NOTCHES) + 0;
}

export function triggerValue(pull: number): number {
  return notched(beyond(TRIGGER_DEAD_ZONE, pull), STICK_NOTCHES);
}

/** A stick's value. The dead zone is round, so a slight lean keeps its direction. */
export function stickValue({ x, y }: Point, deadZone = DEAD_ZONE): Point {
  const length = Math.hypot(x, y);
  const scale = beyond(deadZone, length) / length || 0;
  return withinCircle({
    x: notched(x * scale, STICK_NOTCHES),
    y: notched(y * scale, STICK_NOTCHES),
  });
}

/** Shortens a point to no more than 1, so that a diagonal is no faster. */
export function withinCircle({ x, y }: Point): Point {
  const length = Math.hypot(x, y);
  if (length <= 1) return { x, y };
  // Cutting digits off keeps the length under 1, where rounding might not.
  const shortened = (part: number): number => Math.trunc((1e4 * part) / length) / 1e4 + 0;
  return { x: shortened(x), y: shortened(y) };
}

/** How far a control's value is from rest. */
export function strengthOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return Math.abs(Number(value ?? 0));
  return Math.hypot((value as Point).x, (value as Point).y);
}

/** Rises from 0 at the edge of the dead zone, so that there is no jump there. */
function beyond(deadZone: number, lean: number): number {
  return lean <= deadZone ? 0 : clamp((lean - deadZone) / Math.max(FULL - deadZone, 0.01), 0, 1);
}

function notched(value: number, notches: number): number {
  return Math.round(value * notches) / notches + 0;
}
