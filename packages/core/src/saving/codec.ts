import type { Data } from "@cosmic/state";

/** The key of a flyer class's static table of {@link Codec}s, by the names of their fields. */
export const CODECS: unique symbol = /* @__PURE__ */ Symbol("codecs");

/** The key of a class's static list of the fields that it did not have under engine 1. */
export const ADDED_FIELDS: unique symbol = /* @__PURE__ */ Symbol("added fields");

/** What a codec may ask about the file that it is reading. */
export interface FileFacts {
  /** Whether a file of format 1 was written while the resource that holds an object was as it is. */
  isUnchanged(resource: object): boolean;
}

/** The saved form of one field of a flyer. The field's value is immutable, so clones share it. */
export interface Codec<Value = unknown, Owner = object> {
  write(value: Value, owner: Owner): Data;
  /** Runs once the owner's other fields have been read. It throws a `Fault` to refuse. */
  read(data: Data, owner: Owner, file: FileFacts): Value;
  /** What counts towards the world's hash. */
  hashed(value: Value, owner: Owner, engine: number): Data;
}
