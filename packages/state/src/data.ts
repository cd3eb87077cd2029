/** Anything that JSON can hold. */
export type Data = null | boolean | number | string | Data[] | DataRecord;

/** A JSON object. */
export interface DataRecord {
  /** Its fields. */
  [key: string]: Data;
}

/** Whether a value is an object with named fields, and not a list or null. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A few words for any value, however large, with no line breaks or terminal codes. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "a list";
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  return isPlain ? "an object" : `a ${value.constructor?.name}`;
}

/** The words of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
