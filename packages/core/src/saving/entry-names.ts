import { type Fields, isObject } from "./objects.ts";

const givenNames: WeakMap<object, string | null> = /* @__PURE__ */ new WeakMap();

/**
 * Sets what saves call an entry of a resource's list, where its own `id` or `name` would not
 * outlast an update. With `null`, it goes by its contents.
 */
export function nameEntry<Entry extends object>(entry: Entry, name: string | null): Entry {
  givenNames.set(entry, name);
  return entry;
}

/** What an entry could be called, best first: `"id=sword"`, `"name=Iron sword"`. */
export function labelsOf(entry: unknown): string[] {
  if (!isObject(entry)) return [];
  const given = givenNames.get(entry);
  if (given !== undefined) return given === null ? [] : [`name=${given}`];
  return ["id", "name"].flatMap((key) => {
    const value = (entry as Fields)[key];
    return typeof value === "number" || (value && typeof value === "string")
      ? `${key}=${value}`
      : [];
  });
}

/** The place of each label in a list, or -1 for one that several entries have. */
export function placesByLabel(entries: readonly unknown[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [at, entry] of entries.entries()) {
    for (const label of labelsOf(entry)) places.set(label, places.has(label) ? -1 : at);
  }
  return places;
}

/**
 * Where an entry with no name has got to, given the hash of each entry before and now. One that
 * was edited is known only if it alone lies between the same two neighbours. Otherwise, -1.
 */
export function placeByContents(
  before: readonly string[],
  at: number,
  now: readonly string[],
): number {
  const placesOf = (list: readonly string[], hash?: string): number[] =>
    list.flatMap((each, place) => (each === hash ? place : []));
  const moved = (place: number): number | undefined => {
    if (place < 0) return -1;
    if (place >= before.length) return now.length;
    const [old, current] = [placesOf(before, before[place]), placesOf(now, before[place])];
    return old.length === current.length ? current[old.indexOf(place)] : undefined;
  };
  if (at >= before.length) return -1;
  const unchanged = moved(at);
  if (unchanged !== undefined) return unchanged;
  // Whatever is added at the end of a list lies after an edited last entry, or may lie before it.
  const [previous, next] = [moved(at - 1), moved(at + 1)];
  if (previous === undefined || next !== previous + 2) return -1;
  const found = now[previous + 1]!;
  return found === before[at] || !before.includes(found) ? previous + 1 : -1;
}
