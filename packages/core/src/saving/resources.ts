import { StateError } from "@cosmic/state";
import { describe, Hasher } from "@cosmic/state/internal";
import { follow, hashedItems, isReference, keysAlong, type Route, routesFrom } from "./objects.ts";
import { ResourceNames } from "./resource-names.ts";

/** Data that is declared once and never changes, by the name that saves use. */
export type Resources = Readonly<Record<string, object>>;

/** Typed arrays that a package hands out only as read-only, so that a save need not read them. */
export const readOnlyArrays: WeakSet<object> = /* @__PURE__ */ new WeakSet();

/** Finds a game's resources, and everything within them, by identity and by path. */
export class ResourceIndex {
  readonly names: ResourceNames;
  readonly #resources: Resources;
  readonly #hashes = new Map<string, string>();
  readonly #routes: Map<object, Route | undefined>;
  /** A typed array cannot be frozen, so its checksum stands in for that. */
  readonly #checksums = new Map<ArrayBufferView, number>();

  constructor(resources: Resources = {}) {
    this.#resources = resources;
    this.names = new ResourceNames(resources);
    this.#routes = routesFrom(resources);
    this.#routes.delete(resources);
    for (const value of this.#routes.keys()) {
      if (!ArrayBuffer.isView(value) || readOnlyArrays.has(value)) continue;
      this.#checksums.set(value, checksumOf(value));
    }
  }

  /** The resource that holds an object, and the keys and places that lead to it, for hashing. */
  pathOf(value: object): string[] | undefined {
    const route = this.#routes.size > 0 ? this.#routes.get(value) : undefined;
    return route && keysAlong(route);
  }

  /** A save only names a resource, so it would lose whatever had been written to one. */
  checkUnchanged(): void {
    for (const [array, checksum] of this.#checksums) {
      if (checksumOf(array) === checksum) continue;
      const name = this.pathOf(array)?.join(".");
      throw new StateError(`resources.${name} has been changed; write to a copy in a field`);
    }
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

function checksumOf({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const view = new DataView(buffer, byteOffset, byteLength);
  let sum = 0;
  for (let at = 0; at < byteLength; ) {
    const isWord = at + 4 <= byteLength;
    sum = Math.imul(sum ^ (isWord ? view.getInt32(at) : view.getUint8(at)), 0x9e3779b1);
    sum ^= sum >>> 15;
    at += isWord ? 4 : 1;
  }
  return sum;
}
