import { Hasher } from "@cosmic/state/internal";
import { labelsOf, placeByContents, placesByLabel } from "./entry-names.ts";
import { follow, hashedItems, isReference, keysAlong, membersOf, type Route } from "./objects.ts";

/** For each list whose unnamed entries a file refers to, by its path: the hash of every entry. */
export type Lists = Record<string, string[]>;

/** What a file offers for finding a resource again. */
export interface Clues {
  readonly lists?: Readonly<Lists> | undefined;
  /** Whether a bare place in a list, as format 1 holds, still leads to the same entry. */
  readonly trustsPlaces: boolean;
}

/** A step into a list, a Set, or a Map whose keys are objects: a prefix, then a place or a name. */
const ENTRY_STEP = /^(item |key |value |)(\d+|#\d+|(?:id|name)=.*)$/s;

interface Home extends Route {
  readonly holder: object;
}

/** Gives everything within some resources a path of names, which outlasts edits to the rest. */
export class ResourceNames {
  readonly #root: object;
  readonly #homes = new Map<object, Home | undefined>();
  readonly #labels = new Map<object, Map<string, number>>();
  readonly #contents = new Map<object, string[]>();

  constructor(root: object) {
    this.#root = root;
  }

  /** The path of an object within the root. It adds to `lists` what finding it again will need. */
  of(value: object, lists: Lists): string[] {
    const home = this.#homeOf(value);
    if (!home) return [];
    const { holder, key } = home;
    const path = this.of(holder, lists);
    const [, prefix, place] = entryStep(holder, key);
    if (place === undefined) return [...path, key];
    const places = this.#labelsIn(holder);
    const entry = entriesOf(holder)[Number(place)];
    const label = labelsOf(entry).find((each) => places.get(each) === Number(place));
    if (!label) lists[JSON.stringify(path)] = this.#contentsIn(holder);
    return [...path, prefix + (label ?? `#${place}`)];
  }

  /** What a path leads to today, if that is certain. */
  at(path: readonly string[], clues: Clues): object | undefined {
    let value: object | undefined = path.length > 0 ? this.#root : undefined;
    for (const [depth, key] of path.entries()) {
      if (!value) return undefined;
      const [, prefix, entry] = entryStep(value, key);
      const place = entry && this.#placeOf(entry, value, path.slice(0, depth), clues);
      value = follow(value, [entry ? `${prefix}${place}` : key]);
    }
    return value;
  }

  #placeOf(entry: string, holder: object, path: string[], { lists, trustsPlaces }: Clues): number {
    if (/^\d/.test(entry)) return trustsPlaces ? Number(entry) : -1;
    if (!entry.startsWith("#")) return this.#labelsIn(holder).get(entry) ?? -1;
    const before = lists?.[JSON.stringify(path)] ?? [];
    const now = this.#contentsIn(holder);
    const at = Number(entry.slice(1));
    const isSame = before.length === now.length && before.every((hash, n) => hash === now[n]);
    return isSame ? at : placeByContents(before, at, now);
  }

  #labelsIn(holder: object): Map<string, number> {
    if (!this.#labels.has(holder)) this.#labels.set(holder, placesByLabel(entriesOf(holder)));
    return this.#labels.get(holder)!;
  }

  #contentsIn(holder: object): string[] {
    if (!this.#contents.has(holder)) {
      const hashes = entriesOf(holder).map((entry) => this.#hash(entry, holder, new Hasher()));
      this.#contents.set(
        holder,
        hashes.map((hasher) => hasher.finish()),
      );
    }
    return this.#contents.get(holder)!;
  }

  /** What has its home elsewhere counts by its place alone, so that retuning it changes nothing. */
  #hash(value: unknown, holder: object, hasher: Hasher): Hasher {
    const home = isReference(value) && this.#homeOf(value);
    if (home && home.holder === holder) {
      const items = hashedItems(value);
      hasher.list(items.length);
      for (let at = 0; at < items.length; at++) this.#hash(items[at], value, hasher);
    } else if (isReference(value)) {
      hasher.add(labelsOf(value)[0] ?? keysAlong(home || undefined));
    } else hasher.add(typeof value === "number" ? value : String(value));
    return hasher;
  }

  #homeOf(value: object): Home | undefined {
    if (this.#homes.size === 0) this.#findHomes();
    return this.#homes.get(value);
  }

  /** An object's home is where the fewest lists lead to it, since keys are surer than places. */
  #findHomes(): void {
    const homes = this.#homes.set(this.#root, undefined);
    for (let reached = [this.#root]; reached.length > 0; ) {
      const inLists: [object, Home][] = [];
      const settle = (value: object, home: Home): void => {
        if (homes.has(value)) return;
        homes.set(value, home);
        reached.push(value);
      };
      for (const holder of reached) {
        for (const [key, value] of membersOf(holder)) {
          const home = { key, holder, from: homes.get(holder) };
          if (entryStep(holder, key).length > 0) inLists.push([value, home]);
          else settle(value, home);
        }
      }
      reached = [];
      for (const [value, home] of inLists) settle(value, home);
    }
  }
}

function entryStep(holder: object, key: string): string[] {
  const isList = Array.isArray(holder) || holder instanceof Set || holder instanceof Map;
  return (isList && ENTRY_STEP.exec(key)) || [];
}

function entriesOf(holder: object): readonly unknown[] {
  return Array.isArray(holder) ? holder : [...(holder as Set<unknown>).keys()];
}
