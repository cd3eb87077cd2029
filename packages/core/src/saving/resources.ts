import { describe, Hasher } from "@cosmic/state/internal";
import { follow, hashedItems, isReference, keysAlong, type Route, routesFrom } from "./objects.ts";
import { ResourceNames } from "./resource-names.ts";

/** Data that is declared once and never changes, by the name that saves use. */
export type Resources = Readonly<Record<string, object>>;

/** Finds a game's resources, and everything within them, by identity and by path. */
export class ResourceIndex {
  readonly names: ResourceNames;
  readonly #resources: Resources;
  readonly #isEmpty: boolean;
  readonly #hashes = new Map<string, string>();
  #routes: Map<object, Route | undefined> | undefined;

  constructor(resources: Resources = {}) {
    this.#resources = resources;
    this.names = new ResourceNames(resources);
    this.#isEmpty = Object.keys(resources).length === 0;
  }

  /** The resource that holds an object, and the keys and places that lead to it, for hashing. */
  pathOf(value: object): string[] | undefined {
    if (this.#isEmpty) return undefined;
    this.#routes ??= routesFrom(this.#resources);
    const route = this.#routes.get(value);
    return route && keysAlong(route);
  }

  /** The hashes of all resources, as a replay lists them. */
  hashes(): Record<string, string> {
    return Object.fromEntries(
      Object.keys(this.#resources)
        .sort()
        .map((name) => [name, this.#hashOf(name)]),
    );
  }

  /** Says which of a file's resources has gone or changed, if any. */
  mismatch(hashes: Readonly<Record<string, string>> = {}): string | undefined {
    for (const [name, hash] of Object.entries(hashes)) {
      if (!follow(this.#resources, [name]))
        return `the game no longer has the resource ${describe(name)}`;
      if (hash !== this.#hashOf(name)) return `the resource ${describe(name)} has changed`;
    }
    return undefined;
  }

  #hashOf(name: string): string {
    const hash = this.#hashes.get(name) ?? hashResource(this.#resources[name] as object);
    this.#hashes.set(name, hash);
    return hash;
  }
}

/** Hashes each object once, in the order that it is reached, so a resource may have cycles. */
function hashResource(root: object): string {
  const hasher = new Hasher();
  const numbers = new Map<object, number>([[root, 0]]);
  function add(value: unknown): void {
    if (!isReference(value)) {
      hasher.add(typeof value === "number" && !Number.isNaN(value) ? value : String(value));
      return;
    }
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    hasher.record(numbers.get(value) as number);
  }
  for (const holder of numbers.keys()) {
    const items = hashedItems(holder);
    hasher.list(items.length);
    for (let at = 0; at < items.length; at++) add(items[at]);
  }
  return hasher.finish();
}
