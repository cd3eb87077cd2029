import * as v from "valibot";
import type { Storage } from "./storage.ts";

/** Turns a record's JSON into a value, or throws to say why it cannot. It keeps unknown fields. */
export type Reader<Value> = (json: unknown) => Value;

export function readerOf<Value>(schema: v.GenericSchema<unknown, Value>): Reader<Value> {
  return (json) => v.parse(schema, json);
}

/** Told once of each record that cannot be used: its kind, such as `"profile"`, and the cause. */
export type Complaint = (fate: "setAside" | "leftAlone", kind: string, cause: unknown) => void;

/**
 * JSON records in a storage that other builds of the game share. A text that is not JSON is set
 * aside. A record that this build does not understand may be a newer one's, so it is left as it is.
 */
export class Records {
  /** The records that must not be written, each with what this visit uses in its place. */
  readonly #locked = new Map<string, { text: string | undefined; standIn: unknown }>();

  constructor(
    readonly storage: Storage,
    readonly complain: Complaint,
  ) {}

  names(prefix: string): string[] {
    return this.storage.names().filter((name) => name.startsWith(prefix));
  }

  read<Value>(name: string, reader: Reader<Value>): Value | undefined {
    const text = this.storage.read(name);
    const lock = this.#locked.get(name);
    if (lock && lock.text === text) return lock.standIn as Value | undefined;
    this.#locked.delete(name);
    const json = text === undefined ? undefined : this.#parse(name, text);
    try {
      return json === undefined ? undefined : reader(json);
    } catch (error) {
      this.lock(name, error);
      return undefined;
    }
  }

  /** Replaces a record that has just been read. */
  write(name: string, value: unknown): void {
    const lock = this.#locked.get(name);
    if (lock) lock.standIn = value;
    else this.storage.write(name, JSON.stringify(value));
  }

  /** Leaves a record as it is. Until something else changes it, it is read and written in memory. */
  lock(name: string, cause: unknown, standIn?: unknown): void {
    this.#locked.set(name, { text: this.storage.read(name), standIn });
    this.complain("leftAlone", kindOf(name), cause);
  }

  isLocked(name: string): boolean {
    return this.#locked.has(name);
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

  #parse(name: string, text: string): unknown {
    try {
      return JSON.parse(text);
    } catch (error) {
      const isMoved = this.move(name, this.#unusedName(`damaged:${name}`), text);
      if (isMoved) this.complain("setAside", kindOf(name), error);
      else this.lock(name, error);
      return undefined;
    }
  }

  #unusedName(wanted: string): string {
    let name = wanted;
    for (let copy = 2; this.storage.read(name) !== undefined; copy++) name = `${wanted}:${copy}`;
    return name;
  }
}

function kindOf(name: string): string {
  return name.replace(/:.*/s, "");
}
