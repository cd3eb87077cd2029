import { Vector } from "@cosmic/math";
import { describe } from "@cosmic/state/internal";
import { Flyer } from "../flyers/flyer.ts";
import { builtInParts } from "../time/built-in-parts.ts";
import { Timer } from "../time/timer.ts";
import { CODECS, type Codec } from "./codec.ts";
import { collectionSchema } from "./collections.ts";
import { Constants } from "./constants.ts";
import { expected, Fault, isPlain, under } from "./fault.ts";
import { type Fields, isObject } from "./objects.ts";
import { ResourceIndex, type Resources } from "./resources.ts";
import {
  ANY,
  ANY_LIST,
  checkDepth,
  checkStorable,
  type Defaults,
  type ObjectSchema,
  type RecordSchema,
  type Schema,
  TAG,
  type Validators,
} from "./schema.ts";

type Class = new () => object;
type Classes = Readonly<Record<string, Class>>;

/** Works out what each of a game's classes may hold, from the defaults of a new one. */
export class Schemas {
  readonly resources: ResourceIndex;
  readonly constants: Constants;
  readonly #parts: ReadonlyMap<string, Class>;
  readonly #tags: ReadonlyMap<unknown, string>;
  readonly #byClass = new Map<Class, RecordSchema>();
  readonly #byTag = new Map<string, RecordSchema>();

  constructor(game: { kinds: Classes; parts?: Classes; resources?: Resources }) {
    const listed = { Vector, Timer, ...game.parts };
    // A game's own name for a class comes first, since its saves may hold it.
    const builtIn = [...builtInParts].filter(
      ([name, part]) => !(name in listed) && !Object.values<Class>(listed).includes(part),
    );
    this.#parts = new Map<string, Class>([...Object.entries(listed), ...builtIn]);
    this.#tags = new Map([...this.#parts].map(([name, part]) => [part.prototype, name]));
    this.resources = new ResourceIndex(game.resources);
    this.constants = new Constants({ ...game.parts, ...game.kinds });
  }

  ofClass(create: Class): RecordSchema {
    let schema = this.#byClass.get(create);
    if (!schema) {
      schema = this.#recordLike(instantiate(create), 0, () => new create() as Fields);
      this.#byClass.set(create, schema);
    }
    return schema;
  }

  /** The names that files give to the game's parts. */
  get tags(): string[] {
    return [...this.#parts.keys()];
  }

  hasPart(tag: string): boolean {
    return this.#parts.has(tag);
  }

  /** The schema of the part that a file names. */
  ofTag(tag: string): RecordSchema {
    let schema = this.#byTag.get(tag);
    if (!schema) {
      const part = this.#parts.get(tag);
      if (!part) throw under(TAG, expected(`one of ${this.tags.join(", ")}`, tag));
      schema = { ...this.ofClass(part), tag };
      if (schema.keys.includes(TAG)) throw forbidden(TAG);
      this.#byTag.set(tag, schema);
    }
    return schema;
  }

  /** The schema of an object that has no default to go by. */
  ofValue(value: unknown): ObjectSchema {
    const collection = isObject(value) && collectionSchema(Object.getPrototypeOf(value));
    if (collection) return collection;
    checkStorable(value);
    if (Array.isArray(value)) return ANY_LIST;
    if (isPlain(value)) return plainSchema(Object.keys(value));
    const tag = this.#tags.get(Object.getPrototypeOf(value));
    if (tag) return this.ofTag(tag);
    const cure = "list it in the game's parts or, if it never changes, in its resources";
    throw new Fault(`to save ${describe(value)} here, ${cure}`);
  }

  #like(sample: unknown, depth: number, defaults?: Defaults): Schema {
    const type = typeof sample;
    if (type === "number" || type === "string" || type === "boolean") return { type };
    try {
      return this.#objectLike(sample, depth, defaults);
    } catch (error) {
      // A resource need not be fit to save, since it is only ever named.
      if (error instanceof Fault && this.resources.pathOf(sample as object)) {
        return { type: "resource" };
      }
      throw error;
    }
  }

  #objectLike(sample: unknown, depth: number, defaults: Defaults): Schema {
    checkDepth(depth);
    if (sample === null) return ANY;
    const collection = isObject(sample) && collectionSchema(Object.getPrototypeOf(sample));
    if (collection) return collection;
    checkStorable(sample);
    if (isPlain(sample) && Object.keys(sample).length === 0) return ANY;
    if (!Array.isArray(sample)) return this.#recordLike(sample, depth, defaults);
    if (sample.length === 0) return ANY_LIST;
    const item = this.#like(sample[0], depth + 1);
    return { type: "list", item, isConstant: this.constants.isKnown(sample) };
  }

  #recordLike(sample: object, depth: number, given: Defaults): RecordSchema {
    const prototype = Object.getPrototypeOf(sample);
    const validators = validatorsOf(prototype.constructor);
    const codecs: Readonly<Record<string, Codec>> = prototype.constructor[CODECS] ?? {};
    const defaults = this.#defaultsOf(sample, given);
    const keys = Object.keys(sample);
    const orphan = Object.keys(validators).find((key) => !keys.includes(key));
    if (orphan) throw under(orphan, new Fault("has a validator but no default"));
    const fields = keys.map((key): Schema => {
      if (key === "__proto__") throw forbidden(key);
      if (Object.hasOwn(codecs, key)) return { type: "coded", codec: codecs[key]! };
      const inner = defaults && (() => defaults()[key] as Fields);
      const validator = Object.hasOwn(validators, key) && validators[key];
      try {
        return validator
          ? { type: "any", validator }
          : this.#like((sample as Fields)[key], depth + 1, inner);
      } catch (error) {
        throw under(key, error);
      }
    });
    const saved = [...keys.keys()].filter((at) => keys[at] !== "id" || !(sample instanceof Flyer));
    const isConstant = this.constants.isKnown(sample);
    const create = creatorOf(prototype, keys);
    return { type: "record", prototype, isConstant, keys, fields, saved, sample, create, defaults };
  }

  /**
   * An object in a field takes new fields from that field's default. One in a list has only its
   * class to go by, and one that is like a table's entry may be like any other.
   */
  #defaultsOf(sample: object, given: Defaults): Defaults {
    if (sample instanceof Vector || sample instanceof Timer) return undefined;
    if (given && !this.constants.isKnown(sample) && !this.resources.pathOf(sample)) return given;
    return isPlain(sample) ? undefined : () => instantiate(sample.constructor as Class) as Fields;
  }
}

/** For a plain object whose fields may hold anything. */
export function plainSchema(keys: readonly string[]): RecordSchema {
  // Assigning to __proto__ would change the object's class.
  for (const key of ["__proto__", TAG]) if (keys.includes(key)) throw forbidden(key);
  return {
    type: "record",
    prototype: Object.prototype,
    isConstant: false,
    keys,
    fields: keys.map(() => ANY),
    saved: keys.map((_, at) => at),
    create: createPlain,
  };
}

function createPlain(): Fields {
  return {};
}

function forbidden(key: string): unknown {
  return under(key, new Fault("this key is not allowed; rename it"));
}

function instantiate(create: Class): object {
  try {
    return new create();
  } catch {
    throw new Fault(`new ${create.name}() must work with no arguments; give them defaults`);
  }
}

/** Objects come from their constructor, which alone can give them their #private fields. */
function creatorOf(prototype: object, keys: readonly string[]): () => Fields {
  if (prototype === Object.prototype) return createPlain;
  const create = prototype.constructor as new () => Fields;
  const blank = instantiate(create) as Fields;
  const made = Object.keys(blank);
  const isInOrder = made.every((key, at) => key === keys[at]);
  const fits = !Object.isFrozen(blank) && isInOrder && made.length === keys.length;
  if (!Object.isExtensible(blank) && !fits) return () => Object.create(prototype);
  for (const [key, field] of Object.entries(Object.getOwnPropertyDescriptors(blank))) {
    if (field.enumerable && !field.writable && !field.set) {
      throw under(key, new Fault("a read-only field cannot be loaded; make it a class's getter"));
    }
  }
  if (isInOrder) return () => new create();
  return () => {
    const record = new create();
    for (const key of made) delete record[key];
    return record;
  };
}

function validatorsOf(create: unknown): Validators {
  if (typeof create !== "function") return {};
  const own = (create as { validators?: Validators }).validators;
  return { ...validatorsOf(Object.getPrototypeOf(create)), ...own };
}
