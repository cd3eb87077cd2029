import type { DataRecord } from "@cosmic/state";
import {
  type Codec,
  checkStorable,
  isOddNumber,
  isRecord,
  listCodec,
  numberCodec,
  TAG,
  visit,
} from "./codec.ts";
import { describe, expected, Fault, isPlain, under } from "./fault.ts";

type Part = new () => object;

/** For values with no default to go by. Each says what it is, and only listed classes load. */
export function looseCodec(
  parts: ReadonlyMap<string, Part>,
  codecOf: (part: Part) => Codec,
): Codec {
  const names = new Map<unknown, string>([...parts].map(([name, part]) => [part, name]));
  const loose: Codec = {
    encode(value, seen, depth) {
      if (value === null || typeof value === "string" || typeof value === "boolean") return value;
      if (typeof value === "number") return numberCodec.encode(value, seen, depth);
      if (Array.isArray(value)) return list.encode(value, seen, depth);
      checkStorable(value);
      if (isPlain(value)) {
        const inner = visit(value, seen, depth);
        return mapFields(value, (field) => loose.encode(field, inner, depth + 1));
      }
      const name = names.get(value.constructor);
      if (!name) throw new Fault(`to save ${describe(value)} here, list it in the game's parts`);
      const fields = codecOf(value.constructor as Part).encode(value, seen, depth) as DataRecord;
      return { [TAG]: name, ...fields };
    },
    decode(data) {
      if (typeof data === "number" || isOddNumber(data)) return numberCodec.decode(data);
      if (Array.isArray(data)) return list.decode(data);
      if (!isRecord(data)) return data;
      if (!(TAG in data)) return mapFields(data, loose.decode);
      const { [TAG]: name, ...fields } = data;
      const part = parts.get(name as string);
      if (!part) throw under(TAG, expected(`one of ${[...parts.keys()].join(", ")}`, name));
      return codecOf(part).decode(fields);
    },
  };
  const list = listCodec(loose);
  return loose;
}

function mapFields<Value>(
  record: object,
  convert: (field: unknown) => Value,
): Record<string, Value> {
  const result: Record<string, Value> = {};
  for (const key of Object.keys(record)) {
    try {
      // Assigning to __proto__ would change the object's class.
      if (key === "__proto__" || key === TAG) throw new Fault("this key is not allowed");
      result[key] = convert((record as Record<string, unknown>)[key]);
    } catch (error) {
      throw under(key, error);
    }
  }
  return result;
}
