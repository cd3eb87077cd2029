import type { Data, DataRecord } from "@cosmic/state";
import { expected, Fault, under } from "./fault.ts";
import { type Fields, isObject, isVector } from "./objects.ts";
import { ANY, type Collection, type ListSchema, NUMBER } from "./schema.ts";

type Numbers = ArrayLike<number> & ArrayBufferView & { slice(): object };
type NumbersClass = new (items: number[]) => Numbers;

const SET: Collection = {
  tag: "Set",
  itemsOf: (set: Set<unknown>) => [...set].map(checkKey),
  from: (items) => new Set(items),
  write: (items) => ({ items }),
  read: (data) => listIn(data, "items"),
};

/** Its items are each key and then its value, which a file holds as pairs. */
const MAP: Collection = {
  tag: "Map",
  itemsOf(map: Map<unknown, unknown>) {
    const items: unknown[] = [];
    for (const [key, value] of map) items.push(checkKey(key), value);
    return items;
  },
  from: (items) => new Map(inPairs(items)),
  write: (items): DataRecord => ({ entries: inPairs(items) }),
  read: (data) =>
    listIn(data, "entries").flatMap((pair, at) => {
      if (Array.isArray(pair) && pair.length === 2) return pair;
      throw under("entries", under(at, expected("a key and a value", pair)));
    }),
};

function typedArray(create: NumbersClass): Collection {
  return {
    tag: create.name,
    itemsOf(array: Numbers) {
      if (array.byteLength === array.buffer.byteLength) return array;
      throw new Fault("part of another typed array cannot be saved; copy it with slice()");
    },
    from(items) {
      const array = new create(items as number[]);
      const misfit = items.findIndex((item, at) => item !== array[at]);
      if (misfit < 0) return array;
      throw under(misfit, expected(`a number that fits a ${create.name}`, items[misfit]));
    },
    write: SET.write,
    read: SET.read,
  };
}

function listIn(data: Fields, key: string): Data[] {
  if (Array.isArray(data[key])) return data[key];
  throw under(key, expected("a list", data[key]));
}

function inPairs<Item>(items: readonly Item[]): [Item, Item][] {
  return Array.from({ length: items.length / 2 }, (_, at) => [items[2 * at]!, items[2 * at + 1]!]);
}

/** Keys are found by identity, which a vector does not keep. */
function checkKey(key: unknown): unknown {
  if (!isObject(key) || !isVector(key)) return key;
  throw new Fault("a Vector cannot be a key, since an equal one would not find it; use text");
}

const SCHEMAS: ReadonlyMap<unknown, ListSchema> = /* @__PURE__ */ (() => {
  const signed = [Int8Array, Int16Array, Int32Array, Float32Array, Float64Array];
  const unsigned = [Uint8Array, Uint8ClampedArray, Uint16Array, Uint32Array];
  const all = [
    [Map, MAP, ANY] as const,
    [Set, SET, ANY] as const,
    ...[...signed, ...unsigned].map((create) => [create, typedArray(create), NUMBER] as const),
  ];
  return new Map(
    all.flatMap(([create, collection, item]) => {
      const schema: ListSchema = { type: "list", item, isConstant: false, collection };
      return [[create.prototype, schema] as [unknown, ListSchema], [collection.tag, schema]];
    }),
  );
})();

/** The schema of a `Map`, a `Set` or a typed array, by its prototype or by its tag in a file. */
export function collectionSchema(prototypeOrTag: unknown): ListSchema | undefined {
  return SCHEMAS.get(prototypeOrTag);
}
