import { Random } from "@cosmic/math";
import { type Data, type DataRecord, LIMITS } from "@cosmic/state";
import { describe } from "@cosmic/state/internal";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { Flyer } from "../flyers/flyer.ts";
import type { Codec } from "./codec.ts";
import { Fault } from "./fault.ts";
import type { Fields } from "./objects.ts";

/**
 * Standard Schema validators for the fields whose defaults cannot show their type, such as
 * unions and ranges. A class names them in a static `validators`; subclasses add more.
 * @example
 * class Rock extends Body {
 *   static validators: Validators = { size: v.picklist(["large", "small"]) };
 *   size: "large" | "small" = "large";
 * }
 */
export type Validators = Readonly<Record<string, StandardSchemaV1>>;

/** What a field may hold. Any but the primitives may also hold a resource. */
export type Schema = PrimitiveSchema | ResourceSchema | AnySchema | CodedSchema | ObjectSchema;
export type ObjectSchema = ListSchema | RecordSchema;

interface PrimitiveSchema {
  readonly type: "number" | "string" | "boolean";
}

interface ResourceSchema {
  readonly type: "resource";
}

/**
 * The schema of a value with no default to go by. Its data names its class, and only listed classes
 * load.
 */
interface AnySchema {
  readonly type: "any";
  /**
   * The validator only accepts or refuses. Its output is not kept, since it may have lost a value's
   * class.
   */
  readonly validator?: StandardSchemaV1;
}

interface CodedSchema {
  readonly type: "coded";
  readonly codec: Codec;
}

/** A `Map`, a `Set` or a typed array, seen as a list. */
export interface Collection {
  readonly tag: string;
  itemsOf(value: object): ArrayLike<unknown>;
  from(items: unknown[]): object;
  /** Its data, apart from the tag. */
  write(items: Data[]): DataRecord;
  read(data: Fields): unknown[];
}

export interface ListSchema {
  readonly type: "list";
  readonly item: Schema;
  /** Absent for a plain list. */
  readonly collection?: Collection;
  /** Whether the default is a constant, which an equal value is then taken to be. */
  readonly isConstant: boolean;
}

/** For objects of one class, or plain ones, with exactly these fields. */
export interface RecordSchema {
  readonly type: "record";
  readonly prototype: object;
  readonly isConstant: boolean;
  /** The name of its class, if a save must say it. */
  readonly tag?: string;
  /** The fields' names, in the default's order. */
  readonly keys: readonly string[];
  readonly fields: readonly Schema[];
  /** The places in `keys` of the fields that are saved: all but a flyer's `id`. */
  readonly saved: readonly number[];
  /** The default, for the properties that are not enumerable or have symbols for keys. */
  readonly sample?: object;
  /** A new object, ready to be given the fields in the default's order. */
  create(): Fields;
  /** Makes the values for fields that are newer than a save. Absent where they would be a guess. */
  readonly defaults?: Defaults;
}

export type Defaults = (() => Fields) | undefined;

export const NUMBER: Schema = { type: "number" };
export const ANY: Schema = { type: "any" };
export const ANY_LIST: ListSchema = { type: "list", item: ANY, isConstant: false };

/** Marks data that JSON has no form for: `{ "$": "Vector", "x": 1, "y": 2 }`. */
export const TAG = "$";
export const RESOURCE_TAG = "resource";

/** The deepest that a field may nest: a file uses some of its levels before it reaches one. */
const DEEPEST_FIELD = LIMITS.depth - 8;

export function checkDepth(depth: number): void {
  if (depth > DEEPEST_FIELD) throw new Fault(`nested more than ${DEEPEST_FIELD} deep`);
}

/** Refuses what no save can hold, with what to do about it. */
export function checkStorable(value: unknown): asserts value is object {
  if (value instanceof Flyer) throw new Fault("holds a flyer; keep its id, and use step.find");
  if (value instanceof Random) throw new Fault("a Random cannot be saved; keep its `state`");
  if (value === undefined) throw new Fault("undefined cannot be saved; use null");
  if (typeof value === "function") {
    throw new Fault("a function cannot be saved; use a method, or list it in the game's resources");
  }
  if (Array.isArray(value)) return;
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    const what = typeof value === "object" ? describe(value) : `a ${typeof value}`;
    throw new Fault(
      `${what} cannot be saved; use numbers, strings, lists, plain objects, a Map or a Set`,
    );
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null) throw new Fault("an object with no prototype cannot be saved; use {}");
  if (prototype.constructor?.prototype !== prototype) {
    throw new Fault("an object that inherits from another cannot be saved; use a class");
  }
}

/** Gives an object a schema's fields, in the order of `keys` if that is not the default's. */
export function assemble(
  schema: RecordSchema,
  values: readonly unknown[],
  keys: readonly string[] = schema.keys,
): Fields {
  const record = schema.create();
  for (let at = 0; at < values.length; at++) record[schema.keys[at]!] = values[at];
  if (keys === schema.keys) return record;
  for (const key of keys) {
    if (!Object.hasOwn(record, key)) continue;
    const value = record[key];
    delete record[key];
    record[key] = value;
  }
  return record;
}
