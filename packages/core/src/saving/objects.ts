import { Vector } from "@cosmic/math";

/** Any object, as far as its fields go. */
export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** Whether a value has an identity, as objects and functions do. */
export function isReference(value: unknown): value is object {
  return isObject(value) || typeof value === "function";
}

/** A subclass of `Vector` may have fields that change, so it does not count. */
export function isVector(value: object): boolean {
  return Object.getPrototypeOf(value) === Vector.prototype;
}

/** Whether an object has contents that freezing it does not protect. */
export function isCollection(value: object): value is Iterable<unknown> {
  return value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
}

/** The keys under which an object may hold others. Functions and typed arrays hold none. */
export function innerKeys(value: object): string[] {
  return typeof value === "function" || ArrayBuffer.isView(value) ? [] : Object.keys(value);
}

/**
 * What an object holds other than in fields, under names that are the same in any process: a Map's
 * or a Set's entries, what is under a symbol, and the instances that a class has of itself.
 */
export function extraMembers(holder: object): [name: string, value: unknown][] {
  if (typeof holder === "function") {
    return Object.entries(holder).filter(([, value]) => value?.constructor === holder);
  }
  if (holder instanceof Set) return [...holder].map((item, at) => [`item ${at}`, item]);
  if (holder instanceof Map) return [...holder].flatMap(entryMembers);
  return Object.getOwnPropertySymbols(holder)
    .filter((symbol) => Object.prototype.propertyIsEnumerable.call(holder, symbol))
    .map((symbol, at) => [`symbol ${at}`, Reflect.get(holder, symbol)]);
}

function entryMembers([key, value]: [unknown, unknown], at: number): [string, unknown][] {
  if (typeof key === "string" || typeof key === "number") return [[`${typeof key} ${key}`, value]];
  return [
    [`key ${at}`, key],
    [`value ${at}`, value],
  ];
}

/** The objects and functions that an object holds, each with its key. */
export function membersOf(holder: object): [key: string, value: object][] {
  const members: [string, object][] = [];
  const reach = (value: unknown, key: string | number): void => {
    if (isReference(value)) members.push([String(key), value]);
  };
  if (Array.isArray(holder)) holder.forEach(reach);
  else for (const key of innerKeys(holder)) reach((holder as Fields)[key], key);
  for (const [name, value] of extraMembers(holder)) reach(value, name);
  return members;
}

/** What counts towards a resource's hash. Code and the addresses of files differ between builds. */
export function hashedItems(holder: object): ArrayLike<unknown> {
  if (Array.isArray(holder) || ArrayBuffer.isView(holder)) return holder as ArrayLike<unknown>;
  const isAsset = "url" in holder && "type" in holder;
  return innerKeys(holder)
    .filter((key) => !(isAsset && key === "url"))
    .sort()
    .flatMap((key) => [key, (holder as Fields)[key]])
    .concat(extraMembers(holder).flat());
}

/** How an object was first reached from a root. */
export interface Route {
  readonly key: string;
  readonly from: Route | undefined;
}

/** Every object and function within a root, nearest first, with the shortest route to each. */
export function routesFrom(root: object): Map<object, Route | undefined> {
  const routes = new Map<object, Route | undefined>([[root, undefined]]);
  // A Map's iterator reaches what is added meanwhile, so this is a breadth-first search.
  for (const [holder, from] of routes) {
    for (const [key, value] of membersOf(holder)) {
      if (!routes.has(value)) routes.set(value, { key, from });
    }
  }
  return routes;
}

export function keysAlong(route: Route | undefined): string[] {
  const keys: string[] = [];
  for (let part = route; part; part = part.from) keys.push(part.key);
  return keys.reverse();
}

const membersByName: WeakMap<object, Map<string, unknown>> = /* @__PURE__ */ new WeakMap();

/**
 * The object or function at the end of some keys, within a root that never changes. Nothing
 * inherited counts, as keys come from files.
 */
export function follow(root: object, keys: readonly string[]): object | undefined {
  let value: unknown = root;
  for (const key of keys) value = isReference(value) && memberOf(value, key);
  return isReference(value) ? value : undefined;
}

function memberOf(holder: object, key: string): unknown {
  if (isObject(holder) && Object.hasOwn(holder, key)) return holder[key];
  if (!membersByName.has(holder)) membersByName.set(holder, new Map(extraMembers(holder)));
  return membersByName.get(holder)?.get(key);
}

/** Freezes all within a root, apart from functions and typed arrays, which cannot be. */
export function freezeDeeply<Root extends object>(root: Root): Root {
  for (const value of routesFrom(root).keys()) {
    if (value instanceof Map || value instanceof Set) lock(value);
    if (isObject(value) && !ArrayBuffer.isView(value)) Object.freeze(value);
    deeplyFrozen.add(value);
  }
  return root;
}

/** Freezing does not reach the contents of a `Map` or a `Set`, and a change to them would not be saved. */
function lock(collection: object): void {
  for (const method of ["add", "set", "delete", "clear"]) {
    if (!(method in collection)) continue;
    const value = (): never => {
      throw new TypeError(`cannot ${method}: this Map or Set is frozen; keep a copy in a field`);
    };
    Reflect.defineProperty(collection, method, { value });
  }
}

const deeplyFrozen: WeakSet<object> = /* @__PURE__ */ new WeakSet();

/** Whether nothing in an object can change. */
export function isDeeplyFrozen(root: object): boolean {
  if (!Object.isFrozen(root)) return false;
  if (deeplyFrozen.has(root)) return true;
  for (const value of routesFrom(root).keys()) {
    if (typeof value === "function" || isVector(value) || deeplyFrozen.has(value)) continue;
    if (!Object.isFrozen(value) || isCollection(value)) return false;
  }
  deeplyFrozen.add(root);
  return true;
}
