import { createHmac } from "node:crypto";

export const DAY = 24 * 60 * 60 * 1000;

/** A date in UTC, such as `2026-03-14`. */
export function dayOf(daysAgo: number): string {
  return new Date(Date.now() - daysAgo * DAY).toISOString().slice(0, 10);
}

/** It depends on a secret, so that nobody can practise tomorrow's game. */
export function seedOf(day: string, game: string, key: string): number {
  return createHmac("sha256", key).update(`${game} ${day}`).digest().readUInt32BE();
}
