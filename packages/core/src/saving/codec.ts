import { Vector } from "@cosmic/math";
import { type Data, type DataRecord, LIMITS } from "@cosmic/state";
import { Flyer } from "../flyers/flyer.ts";
import { describe, expected, Fault, under } from "./fault.ts";

/** The objects that a save has met so far, or `undefined` where sharing does no harm. */
export type Seen = Set<object> | undefined;

/** Turns one sort of value into JSON data and back, checking it both ways. */
export interface Codec {
  encode(value: unknown, seen: Seen, depth: number): Data;
  decode(data: unknown): unknown;
}

/** Marks data that JSON has no form for: `{ "$": "Vector", "x": 1, "y": 2 }`. */
export const TAG = "$";

/** A file spends a few levels of its own before it reaches a field. */
const DEEPEST_FIELD = LIMITS.depth - 8;

export function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

export function isOddNumber(data: unknown): data is { [TAG]: string } {
  return (
    isRecord(data) && TAG in data && ["-0", "Infinity", "-Infinity"].includes(data[TAG] as string)
  );
}

/** Whether many flyers may hold the same object, because nobody can change it. */
export function isImmutable(value: object): boolean {
  return value instanceof Vector || Object.isFrozen(value);
}

/** Refuses what no save can hold, with what to do about it. */
export function checkStorable(value: unknown): asserts value is object {
  if (value instanceof Flyer) throw new Fault("holds a flyer; keep its id, and use step.find");
  if (value === undefined) throw new Fault("undefined cannot be saved; use null");
  if (typeof value === "function") throw new Fault("a function cannot be saved; use a method");
  if (!Array.isArray(value) && Object.prototype.toString.call(value) !== "[object Object]") {
    const what = typeof value === "object" ? describe(value) : `a ${typeof value}`;
    throw new Fault(`${what} cannot be saved; use numbers, strings, lists and plain objects`);
  }
}

/** Notes an object, and gives what to note its contents in. */
export function visit(value: object, seen: Seen, depth: number): Seen {
  if (depth > DEEPEST_FIELD) throw new Fault(`nested more than ${DEEPEST_FIELD} deep`);
  if (!seen || isImmutable(value)) return undefined;
  if (seen.has(value)) {
    throw new Fault("shared with another field, which a save would undo; copy or freeze it");
  }
  return seen.add(value);
}

export const numberCodec: Codec = {
  encode(value) {
    if (typeof value !== "number" || Number.isNaN(value)) throw expected("a number", value);
    if (Object.is(value, -0)) return { [TAG]: "-0" };
    return Number.isFinite(value) ? value : { [TAG]: String(value) };
  },
  decode(data) {
    if (Number.isFinite(data)) return data;
    if (isOddNumber(data)) return Number(data[TAG]);
    throw expected("a number", data);
  },
};

export function plainCodec(type: "string" | "boolean"): Codec {
  const check = (value: unknown): Data => {
    if (typeof value !== type) throw expected(type === "string" ? "text" : "true or false", value);
    return value as Data;
  };
  return { encode: check, decode: check };
}

export function listCodec(item: Codec): Codec {
  function convert<Item>(list: unknown, each: (value: unknown) => Item): Item[] {
    if (!Array.isArray(list)) throw expected("a list", list);
    const items: Item[] = [];
    try {
      for (const value of list) items.push(each(value));
    } catch (error) {
      throw under(items.length, error);
    }
    return items;
  }
  return {
    encode(list, seen, depth) {
      const inner = Array.isArray(list) ? visit(list, seen, depth) : seen;
      return convert(list, (value) => item.encode(value, inner, depth + 1));
    },
    decode: (data) => convert(data, (value) => item.decode(value)),
  };
}

/** For objects of one class, or plain ones, with exactly these fields. */
export function recordCodec(sample: object, fields: ReadonlyMap<string, Codec>): Codec {
  const create = sample.constructor as new () => Record<string, unknown>;
  const names = [...fields.keys()];
  const codecs = [...fields.values()];
  // A flyer's id is saved beside its fields.
  const extras = sample instanceof Flyer ? ["id"] : [];

  function refuseStrangers(record: object, allowed: readonly string[], reason: string): void {
    const keys = Object.keys(record);
    if (keys.length === names.length + allowed.length) return;
    const stranger = keys.find((key) => !fields.has(key) && !allowed.includes(key));
    if (stranger !== undefined) throw under(stranger, new Fault(reason));
  }

  return {
    encode(value, seen, depth) {
      if (!isRecord(value) || Object.getPrototypeOf(value) !== create.prototype) {
        throw expected(describe(sample), value);
      }
      const inner = value instanceof Flyer ? seen : visit(value, seen, depth);
      refuseStrangers(value, extras, "has no default; give it one where the class declares it");
      const data: DataRecord = {};
      let at = 0;
      try {
        for (; at < names.length; at++) {
          const name = names[at] as string;
          data[name] = (codecs[at] as Codec).encode(value[name], inner, depth + 1);
        }
      } catch (error) {
        throw under(names[at] as string, error);
      }
      return data;
    },
    decode(data) {
      if (!isRecord(data)) throw expected("an object", data);
      refuseStrangers(data, [], "there is no such field");
      const value = new create();
      let at = 0;
      try {
        for (; at < names.length; at++) {
          const name = names[at] as string;
          if (data[name] === undefined) throw new Fault("missing");
          value[name] = (codecs[at] as Codec).decode(data[name]);
        }
      } catch (error) {
        throw under(names[at] as string, error);
      }
      return value;
    },
  };
}
