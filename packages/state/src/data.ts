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
