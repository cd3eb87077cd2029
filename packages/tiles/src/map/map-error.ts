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
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return String(value ?? "nothing");
  return JSON.stringify(value.length > 120 ? `${value.slice(0, 120)}…` : value);
}
