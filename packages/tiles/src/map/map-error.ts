import { describe } from "@cosmic/core/internal";

/** A map that cannot be used. Its message gives the file, the place and the cause. */
export class MapError extends Error {
  /** Always `"MapError"`. */
  override readonly name = "MapError";

  constructor(place: string, reason: string, options?: ErrorOptions) {
    super(`${place}: ${reason}`, options);
  }
}

/** A map's own words within a message: short, and with no line breaks or terminal codes. */
export function quote(value: unknown): string {
  if (typeof value !== "string") return value === undefined ? "nothing" : describe(value);
  // Longer than `describe` allows, since many are the paths of files.
  return JSON.stringify(value.length > 120 ? `${value.slice(0, 120)}…` : value);
}
