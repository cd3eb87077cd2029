import { describe } from "@cosmic/state/internal";
import { TELEPORTS } from "../flyers/body.ts";
import { Fault, under } from "./fault.ts";
import { isReference } from "./objects.ts";
import type { RecordSchema } from "./schema.ts";

/** Refuses what `Object.keys` does not show about a record, and a reload would therefore lose. */
export function checkRecordProperties(
  record: object,
  names: readonly string[],
  schema: RecordSchema,
): void {
  // A class's own accessors come back with its constructor, but a plain object has none.
  const isPlain = schema.prototype === Object.prototype;
  if (isPlain || names.length !== schema.keys.length) {
    for (const name of names) {
      const field = Object.getOwnPropertyDescriptor(record, name)!;
      if (!field.enumerable) checkHidden(record, name, isPlain ? undefined : schema.sample);
      else if (isPlain && !field.writable && (field.get || !Object.isFrozen(record))) {
        throw under(name, new Fault("a getter or a read-only field cannot be saved; use a class"));
      }
    }
  }
  for (const symbol of Object.getOwnPropertySymbols(record)) {
    if (symbol !== TELEPORTS) checkHidden(record, symbol, isPlain ? undefined : schema.sample);
  }
}

/** A hidden property does no harm while the constructor would give it the same value again. */
function checkHidden(record: object, key: string | symbol, sample: object | undefined): void {
  if (sample && Object.hasOwn(sample, key)) {
    const [now, first] = [record, sample].map((one) => Object.getOwnPropertyDescriptor(one, key)!);
    // A constructor makes its functions anew each time, so only their text can be compared.
    const isSameCode = typeof now!.value === "function" && `${now!.value}` === `${first!.value}`;
    if (!("value" in now!) || isSameCode || Object.is(now.value, first!.value)) return;
  }
  const what = typeof key === "symbol" ? "has a symbol for its key" : "is not enumerable";
  throw under(key, new Fault(`${what}, so a save would lose it; make it an ordinary field`));
}

/** Refuses a list that is more than its items. Holes are refused later, as `undefined`. */
export function checkListProperties(list: readonly unknown[]): void {
  const prototype = Object.getPrototypeOf(list);
  // Any realm's own Array.prototype is itself a list, and a subclass's is not.
  if (!Array.isArray(prototype)) {
    const what = isReference(prototype) ? prototype.constructor.name : describe(prototype);
    throw new Fault(`a ${what} cannot be saved; use a plain list`);
  }
  const extra =
    Object.values(list).length > list.length
      ? Object.keys(list).at(-1)
      : Object.getOwnPropertySymbols(list)[0];
  if (extra) throw under(extra, new Fault("a list's own fields cannot be saved; use an object"));
}
