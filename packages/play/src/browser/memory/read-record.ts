import * as v from "valibot";
import type { Memory } from "./memory.ts";

/** Reads one of the host's own records. A damaged one is reported and set aside. */
export function readRecord<Value>(
  { shelf, report }: Memory,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  const text = shelf.read(name);
  if (text === undefined) return undefined;
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    shelf.write(`damaged:${name}`, text);
    shelf.write(name, undefined);
    report(`The stored ${name.split(":")[0]} could not be read, and will start afresh.`);
    return undefined;
  }
}
