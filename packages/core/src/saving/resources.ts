import { Hasher, StateError } from "@cosmic/state";
import { describe } from "./fault.ts";
import {
  extraMembers,
  type Fields,
  follow,
  innerKeys,
  isReference,
  keysAlong,
  type Route,
  routesFrom,
} from "./objects.ts";

/** Data that is declared once and never changes, by the name that saves use. */
export type Resources = Readonly<Record<string, object>>;

/** What to do about a resource that is not as a file expects. */
export const RESOURCE_CURE = "raise the game's version and add a migration";

/** Finds a game's resources, and everything within them, by identity and by path. */
export class ResourceIndex {
  readonly #resources: Resources;
  readonly #isEmpty: boolean;
  readonly #hashes = new Map<string, string>();
  #routes: Map<object, Route | undefined> | undefined;

  constructor(resources: Resources = {}) {
    this.#resources = resources;
    this.#isEmpty = Object.keys(resources).length === 0;
  }

  /** The name of the resource that holds an object, and then the keys that lead to it. */
  pathOf(value: object): string[] | undefined {
    if (this.#isEmpty) return undefined;
    this.#routes ??= routesFrom(this.#resources);
    const route = this.#routes.get(value);
    return route && keysAlong(route);
  }

  at(path: readonly string[]): object | undefined {
    return path.length > 0 ? follow(this.#resources, path) : undefined;
  }

  /** The hashes of some resources, by default all, as a file lists them. */
  hashes(names: Iterable<string> = Object.keys(this.#resources)): Record<string, string> {
    return Object.fromEntries([...names].sort().map((name) => [name, this.#hashOf(name)]));
  }

  /** Says which of a file's resources has gone or changed, if any. */
  mismatch(hashes: Readonly<Record<string, string>> = {}): string | undefined {
    for (const [name, hash] of Object.entries(hashes)) {
      if (!this.at([name])) return `the game no longer has the resource ${describe(name)}`;
      if (hash !== this.#hashOf(name)) return `the resource ${describe(name)} has changed`;
    }
    return undefined;
  }

  /** @throws {@link StateError} if a file's resources are not the game's. */
  check(hashes: Readonly<Record<string, string>> | undefined): void {
    const mismatch = this.mismatch(hashes);
    if (mismatch) throw new StateError(`resources: ${mismatch}; ${RESOURCE_CURE}`);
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
    const items = itemsOf(holder);
    hasher.list(items.length);
    for (let at = 0; at < items.length; at++) add(items[at]);
  }
  return hasher.finish();
}

/** What counts towards an object's hash. Code and the addresses of files differ between builds. */
function itemsOf(holder: object): ArrayLike<unknown> {
  if (Array.isArray(holder) || ArrayBuffer.isView(holder)) return holder as ArrayLike<unknown>;
  const isAsset = "url" in holder && "type" in holder;
  return innerKeys(holder)
    .filter((key) => !(isAsset && key === "url"))
    .sort()
    .flatMap((key) => [key, (holder as Fields)[key]])
    .concat(extraMembers(holder).flat());
}
