import { describe, isRecord } from "@cosmic/state/internal";
import type { Codec } from "./codec.ts";
import { collectionSchema } from "./collections.ts";
import { expected, Fault, under, validate } from "./fault.ts";
import { checkListProperties, checkRecordProperties } from "./hidden-properties.ts";
import { type Fields, isObject, isReference, isVector } from "./objects.ts";
import {
  checkDepth,
  type ListSchema,
  type ObjectSchema,
  type RecordSchema,
  type Schema,
} from "./schema.ts";
import type { Schemas } from "./schemas.ts";

export type Primitive = null | boolean | number | string;

/** What a walk knows about an object that it has reached. */
export interface Visit<Result> {
  /** Whether a field holds it in a way that no other may. */
  isOwned: boolean;
  times: number;
  /** For a subclass to keep what it made of the object. */
  result: Result | undefined;
}

/**
 * Defines what counts as state. Saving, cloning and hashing are each a walk through a world's
 * values, and only say what to make of them, so they agree on what they accept.
 */
export abstract class Walker<Result> {
  protected readonly schemas: Schemas;
  /** Whether to refuse what an object has besides its data, which a copy of it would lose. */
  protected readonly refusesExtras: boolean = true;
  readonly #visits = new Map<object, Visit<Result>>();
  #depth = 0;
  #flyer: object = {};
  /** Whether the walk is inside a frozen object or a constant, where anything may be shared. */
  #isShared: boolean;

  constructor(schemas: Schemas, allowsSharing = false) {
    this.schemas = schemas;
    this.#isShared = allowsSharing;
  }

  protected abstract primitive(value: Primitive): Result;

  protected abstract resource(value: object, path: string[]): Result;

  protected abstract coded(value: unknown, codec: Codec, owner: object): Result;

  /** Calls `field` for each item. */
  protected abstract list(items: ArrayLike<unknown>, schema: ListSchema): Result;

  /**
   * Calls `field` for each value.
   * @param values In the order of `schema.keys`.
   * @param keys The record's own order: `schema.keys` itself, unless it differs.
   */
  protected abstract record(
    values: unknown[],
    schema: RecordSchema,
    keys: readonly string[],
  ): Result;

  /** Deals with an object's identity. There is no visit for a vector, which is only a value. */
  protected object(value: object, schema: ObjectSchema, _visit?: Visit<Result>): Result {
    return this.contents(value, schema);
  }

  /** Walks a flyer, which the world holds and no field. */
  flyer(flyer: object, schema: RecordSchema): Result {
    this.beginFlyer(flyer);
    return Object.isExtensible(flyer) ? this.contents(flyer, schema) : this.object(flyer, schema);
  }

  protected beginFlyer(flyer: object): void {
    this.#depth = 1;
    this.#flyer = flyer;
  }

  /** Walks a value, and notes its key in the path of any fault. */
  protected field(key: string | number, value: unknown, schema: Schema): Result {
    // Most fields are numbers, and this test keeps them out of the general path.
    if (schema.type === "number" && typeof value === "number" && !Number.isNaN(value)) {
      return this.primitive(value);
    }
    try {
      return this.value(value, schema);
    } catch (error) {
      throw under(key, error);
    }
  }

  value(value: unknown, schema: Schema): Result {
    switch (schema.type) {
      case "number":
      case "string":
      case "boolean":
        return this.primitive(checkPrimitive(value, schema.type));
      case "coded":
        return this.coded(value, schema.codec, this.#flyer);
      case "any": {
        const result = this.#any(value);
        if (schema.validator) validate(schema.validator, value);
        return result;
      }
      default: {
        const path = isReference(value) && this.schemas.resources.pathOf(value);
        if (path) return this.resource(value, path);
        if (schema.type === "resource") throw expected("one of the game's resources", value);
        return this.#enter(checkClass(value, schema), schema);
      }
    }
  }

  #any(value: unknown): Result {
    const type = typeof value;
    if (value === null) return this.primitive(value);
    if (type === "number" || type === "string" || type === "boolean") {
      return this.primitive(checkPrimitive(value, type));
    }
    const path = isReference(value) && this.schemas.resources.pathOf(value);
    if (path) return this.resource(value, path);
    return this.#enter(value as object, this.schemas.ofValue(value));
  }

  #enter(value: object, schema: ObjectSchema): Result {
    const depth = this.#depth;
    // A collection's items lie deeper in a file than a list's do.
    this.#depth += schema.type === "list" && schema.collection ? 3 : 1;
    checkDepth(this.#depth - 1);
    const wasShared = this.#isShared;
    const isKnown = this.schemas.constants.isKnown(value);
    this.#isShared ||= isKnown || Object.isFrozen(value);
    const visit = isVector(value) && !this.#isShared ? undefined : this.#visit(value);
    if (ArrayBuffer.isView(value)) this.#visit(value.buffer);
    if (isKnown && visit?.times === 1) this.schemas.constants.checkUnchanged(value);
    const result = this.object(value, schema, visit);
    this.#isShared = wasShared;
    this.#depth = depth;
    return result;
  }

  #visit(value: object): Visit<Result> {
    let visit = this.#visits.get(value);
    if (!visit) {
      visit = { isOwned: false, times: 0, result: undefined };
      this.#visits.set(value, visit);
    }
    visit.times++;
    if (this.#isShared) return visit;
    if (visit.isOwned) {
      const cure = "copy or freeze it, or list it in the game's resources";
      throw new Fault(`shared with another field, which a save would undo; ${cure}`);
    }
    visit.isOwned = true;
    return visit;
  }

  /** Checks an object's fields, and passes them to `list` or `record`. */
  protected contents(value: object, schema: ObjectSchema): Result {
    if (schema.type === "list") {
      if (schema.collection) return this.list(schema.collection.itemsOf(value), schema);
      if (this.refusesExtras) checkListProperties(value as unknown[]);
      return this.list(value as unknown[], schema);
    }
    const names = Object.getOwnPropertyNames(value);
    const values = Object.values(value);
    if (values.length === names.length && isSameList(names, schema.keys)) {
      if (this.refusesExtras) checkRecordProperties(value, names, schema);
      return this.record(values, schema, schema.keys);
    }
    const keys = Object.keys(value);
    checkKeys(keys, schema);
    if (this.refusesExtras) checkRecordProperties(value, names, schema);
    const inOrder = schema.keys.map((key) => (value as Fields)[key]);
    return this.record(inOrder, schema, isSameList(keys, schema.keys) ? schema.keys : keys);
  }
}

const PRIMITIVES = { number: "a number", string: "text", boolean: "true or false" };

export function checkPrimitive(value: unknown, type: keyof typeof PRIMITIVES): Primitive {
  if (typeof value !== type || Number.isNaN(value)) throw expected(PRIMITIVES[type], value);
  return value as Primitive;
}

function checkClass(value: unknown, schema: ObjectSchema): object {
  if (schema.type === "list") {
    const { collection } = schema;
    const fits = collection
      ? isObject(value) && collectionSchema(Object.getPrototypeOf(value)) === schema
      : Array.isArray(value);
    if (fits) return value as object;
    throw expected(collection ? `a ${collection.tag}` : "a list", value);
  }
  if (isRecord(value) && Object.getPrototypeOf(value) === schema.prototype) return value;
  throw expected(describe(schema.sample), value);
}

function checkKeys(keys: readonly string[], schema: RecordSchema): void {
  const stranger = keys.find((key) => !schema.keys.includes(key));
  if (stranger !== undefined) {
    throw under(stranger, new Fault("has no default; give it one where the class declares it"));
  }
  const missing = schema.keys.find((key) => !keys.includes(key));
  if (missing !== undefined) {
    throw under(missing, new Fault("is missing; keep every field that the default has"));
  }
}

function isSameList(one: readonly string[], other: readonly string[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
