import type { Data } from "@cosmic/state";
import { isRecord } from "@cosmic/state/internal";
import { RESOURCE_TAG, TAG } from "./schema.ts";
import type { Primitive } from "./walker.ts";

/** A primitive as a file holds it. JSON has no form for -0 or the infinities. */
export function primitiveData(value: Primitive): Data {
  if (typeof value !== "number") return value;
  if (Object.is(value, -0)) return { [TAG]: "-0" };
  return Number.isFinite(value) ? value : { [TAG]: String(value) };
}

export function isTaggedNumber(data: unknown): data is { [TAG]: string } {
  return isRecord(data) && ["-0", "Infinity", "-Infinity"].includes(data[TAG] as string);
}

export function resourceData(path: string[]): Data {
  return { [TAG]: RESOURCE_TAG, path };
}

export function isResourceData(data: unknown): data is { path: unknown[] } {
  return isRecord(data) && data[TAG] === RESOURCE_TAG && Array.isArray(data.path);
}
