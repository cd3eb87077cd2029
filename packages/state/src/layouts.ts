import * as v from "valibot";
import { type Data, isRecord } from "./data.ts";
import type { SavedFlyer } from "./snapshot.ts";
import { StateError } from "./state-error.ts";

/**
 * The names of a class's fields. One that holds an object, or a list of them, is followed by that
 * object's own: `["x", "y", ["purse", "gold", "gems"]]`.
 */
export type Layout = (string | Layout)[];

/** The layout of each kind by its name, and of each part by `$` and its name. */
export type Layouts = Record<string, Layout>;

export function layoutsSchema(): v.GenericSchema<unknown, Layouts> {
  return v.record(v.string(), v.custom<Layout>(isLayout, "expected a list of fields' names"));
}

function isLayout(value: unknown): boolean {
  const isField = (field: unknown): boolean =>
    typeof field === "string" || (isLayout(field) && typeof (field as Layout)[0] === "string");
  return Array.isArray(value) && value.every(isField);
}

/** Format 1 lists no fields, but whatever one flyer has, all of its kind must have. */
export function inferLayouts(flyers: readonly SavedFlyer[]): Layouts {
  const keysByKind = new Map<string, Set<string>>();
  for (const { kind, fields } of flyers) {
    const keys = keysByKind.get(kind) ?? new Set();
    for (const key in fields) keys.add(key);
    keysByKind.set(kind, keys);
  }
  return Object.fromEntries([...keysByKind].map(([kind, keys]) => [kind, [...keys]]));
}

/**
 * Refuses a file that lacks a field which it says that it has. Any other field that is absent was
 * added to the game later, and can take its default.
 */
export function checkLayouts(flyers: readonly SavedFlyer[], layouts: Layouts = {}): void {
  const byName = new Map(Object.entries(layouts));
  for (const [slot, { kind, fields }] of flyers.entries()) {
    const path = missingIn(fields, byName.get(kind) ?? [], byName);
    if (path) throw StateError.at(`flyers[${slot}] (${kind})`, path, "missing");
  }
}

type Path = (string | number)[];

function missingIn(data: Data, layout: Layout, parts: Map<string, Layout>): Path | undefined {
  if (Array.isArray(data)) {
    for (const [at, item] of data.entries()) {
      const path = missingIn(item, layout, parts);
      if (path) return [at, ...path];
    }
  }
  if (!isRecord(data)) return undefined;
  const isTagged = typeof data.$ === "string" && !layout.includes("$");
  const fields = isTagged ? (parts.get(`$${data.$}`) ?? []) : layout;
  // Unless the file has been edited its keys are in order, and need no looking up.
  let matched = 0;
  for (const key in data) {
    if (key === keyOf(fields[matched])) matched++;
    if (typeof data[key] !== "object") continue;
    const inner = fields.find((field) => typeof field !== "string" && field[0] === key) ?? [];
    const path = missingIn(data[key] as Data, inner.slice(1) as Layout, parts);
    if (path) return [key, ...path];
  }
  for (; matched < fields.length; matched++) {
    const key = keyOf(fields[matched]);
    if (!Object.hasOwn(data, key)) return [key];
  }
  return undefined;
}

function keyOf(field: Layout[number] = ""): string {
  return typeof field === "string" ? field : (field[0] as string);
}
