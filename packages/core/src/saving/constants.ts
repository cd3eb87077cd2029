import { Hasher } from "@cosmic/state/internal";
import { Fault } from "./fault.ts";
import {
  type Fields,
  innerKeys,
  isCollection,
  isDeeplyFrozen,
  isObject,
  isVector,
  routesFrom,
} from "./objects.ts";
import { ResourceNames } from "./resource-names.ts";

type Class = new () => object;

/**
 * A fingerprint, equal for objects of the same classes and contents. `memo` is good while nothing
 * changes.
 */
export function fingerprint(value: object, memo: Map<object, string>): string {
  const known = memo.get(value);
  if (known !== undefined) return known;
  memo.set(value, "cycle");
  const hasher = new Hasher();
  hasher.add(Object.getPrototypeOf(value)?.constructor.name ?? null);
  const holder = isCollection(value) ? [...value] : value;
  for (const key of innerKeys(holder).sort()) {
    const field = (holder as Fields)[key];
    hasher.add(key);
    if (isObject(field)) hasher.add([fingerprint(field, memo)]);
    else hasher.add(typeof field === "number" ? field : `${typeof field} ${String(field)}`);
  }
  const hash = hasher.finish();
  memo.set(value, hash);
  return hash;
}

/**
 * The frozen objects that a game uses without listing them as resources. A save holds a copy of
 * each, and loading swaps the copy for the original, so that `this.type === BIG` stays true.
 *
 * Those in a class's defaults or static fields are *known* in any process. Others can be found
 * only if this process has *remembered* them from saving a world that held them.
 */
export class Constants {
  /** Paths for the known ones, so that a constant is found again after it has been retuned. */
  readonly names: ResourceNames;
  readonly #fingerprints = new Map<object, string>();
  readonly #byContents = new Map<string, object[]>();
  readonly #remembered = new Map<string, WeakRef<object>>();
  #pruneAt = 64;

  constructor(classes: Readonly<Record<string, Class>>) {
    const memo = new Map<object, string>();
    const eachClass = (part: (create: Class) => unknown): object =>
      Object.fromEntries(Object.entries(classes).map(([name, create]) => [name, part(create)]));
    // A static field is a surer name than a default, which may come to be another constant.
    const defaults = { of: { class: eachClass(sampleOf) } };
    this.names = new ResourceNames({ $static: eachClass(staticsOf), $default: defaults });
    for (const root of Object.values(classes).flatMap(constantsOf)) {
      for (const value of routesFrom(root).keys()) {
        if (!isObject(value) || this.#fingerprints.has(value)) continue;
        const contents = fingerprint(value, memo);
        this.#fingerprints.set(value, contents);
        this.#byContents.set(contents, [...this.withContents(contents), value]);
      }
    }
  }

  isKnown(value: object): boolean {
    return this.#fingerprints.size > 0 && this.#fingerprints.has(value);
  }

  /** The known constants that have a fingerprint. */
  withContents(contents: string): readonly object[] {
    return this.#byContents.get(contents) ?? [];
  }

  /** Every world shares a known constant, so a change to an unfrozen part would reach them all. */
  checkUnchanged(value: object): void {
    if (isDeeplyFrozen(value) || isVector(value)) return;
    if (fingerprint(value, new Map()) === this.#fingerprints.get(value)) return;
    throw new Fault("a constant that all worlds share has been changed; give each flyer a copy");
  }

  remember(name: string, value: object): void {
    if (this.recall(name) !== value) this.#remembered.set(name, new WeakRef(value));
    if (this.#remembered.size < this.#pruneAt) return;
    for (const [key, held] of this.#remembered) if (!held.deref()) this.#remembered.delete(key);
    this.#pruneAt = 2 * this.#remembered.size + 64;
  }

  recall(name: string): object | undefined {
    return this.#remembered.get(name)?.deref();
  }

  /** Forgets the remembered constants, leaving only those that a new process would know. */
  forget(): void {
    this.#remembered.clear();
  }
}

function constantsOf(create: Class): object[] {
  // What two new objects have in common was not made by the constructor.
  const other = routesFrom(sampleOf(create));
  const shared = [...routesFrom(sampleOf(create)).keys()].filter((value) => other.has(value));
  const candidates = [...routesFrom(staticsOf(create)).keys(), ...shared];
  return candidates.filter((value) => Object.isFrozen(value) || isVector(value));
}

function sampleOf(create: Class): object {
  try {
    return new create();
  } catch {
    // A part that cannot be made is refused, with its place, when a field holds one.
    return {};
  }
}

/** A class's static fields, and those that it inherits. */
function staticsOf(create: object | null): object {
  if (typeof create !== "function") return {};
  const { validators: _, ...own } = Object.fromEntries(Object.entries(create));
  return { ...own, $super: staticsOf(Object.getPrototypeOf(create)) };
}
