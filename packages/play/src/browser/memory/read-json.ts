import type { Shelf } from "@cosmic/state/browser";
import * as v from "valibot";

/** Reads one of the host's own records. A damaged one is reported and set aside. */
export function readJson<Value>(
  shelf: Shelf,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  report: (message: string) => void,
): Value | undefined {
  const text = shelf.read(name);
  if (text === undefined) return undefined;
  try {
    const result = v.safeParse(schema, JSON.parse(text));
    if (result.success) return result.output;
  } catch {
    // Text that is not JSON is damaged like any other.
  }
  shelf.write(`damaged-${name}`, text);
  shelf.write(name, undefined);
  report(`The stored ${name} could not be read, and will start afresh.`);
  return undefined;
}
