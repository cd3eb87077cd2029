import type { Seat } from "@cosmic/core";
import type { WireSeat } from "../protocol/fields.ts";

const DEEPEST_PROFILE = 16;

/** A seat for the rules. Its profile came from another player, and is left out if it is not data. */
export function seatOf({ name, type, profile }: WireSeat): Seat {
  try {
    const data = JSON.parse(profile);
    if (isShallow(data, DEEPEST_PROFILE)) return { name, type, profile: data };
  } catch {
    // It is empty, or damaged.
  }
  return { name, type };
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((each) => isShallow(each, levels - 1));
}
