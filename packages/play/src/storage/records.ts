import * as v from "valibot";
import { messageOf } from "../phrases.ts";
import type { Storage } from "./storage.ts";

/** Turns a record's JSON into a value, or throws to say why it cannot. */
export type Reader<Value> = (json: unknown) => Value;

export function readerOf<Value>(schema: v.GenericSchema<unknown, Value>): Reader<Value> {
  return (json) => v.parse(schema, json);
}

/** JSON records in a storage. One that cannot be read is set aside, and is never written over. */
export class Records {
  /** Damaged records that there was no room to move, each with what has been written in its stead. */
  readonly #standIns = new Map<string, string | undefined>();

  /** @param onDamage Told the kind of each record that is set aside, and the cause. */
  constructor(
    readonly storage: Storage,
    readonly onDamage: (kind: string, cause: string) => void,
  ) {}

  read<Value>(name: string, reader: Reader<Value>): Value | undefined {
    const text = this.#standIns.has(name) ? this.#standIns.get(name) : this.storage.read(name);
    if (text === undefined) return undefined;
    try {
      return reader(JSON.parse(text));
    } catch (error) {
      if (!this.move(name, this.#unusedName(`damaged:${name}`), text)) {
        this.#standIns.set(name, undefined);
      }
      this.onDamage(name.replace(/:.*/s, ""), messageOf(error));
      return undefined;
    }
  }

  /** Replaces a record that has just been read. */
  write(name: string, value: unknown): void {
    const text = JSON.stringify(value);
    if (this.#standIns.has(name)) this.#standIns.set(name, text);
    else this.storage.write(name, text);
  }

  /** Puts a text under a new name in place of a record, which stays if that cannot be done. */
  move(from: string, to: string, text: string): boolean {
    const { storage } = this;
    const original = storage.read(from);
    const isCopied = storage.write(to, text);
    // Full storage may have room for either text, and not for both.
    storage.write(from, undefined);
    if (isCopied || storage.write(to, text)) return true;
    storage.write(from, original);
    return false;
  }

  #unusedName(wanted: string): string {
    let name = wanted;
    for (let copy = 2; this.storage.read(name) !== undefined; copy++) name = `${wanted}:${copy}`;
    return name;
  }
}
