import type { Data } from "@cosmic/state";
import { describe, type GameStart, isRecord } from "@cosmic/state/internal";
import { Body } from "../flyers/body.ts";
import type { FileFacts } from "./codec.ts";
import { collectionSchema } from "./collections.ts";
import { expected, Fault, isPlain, under, validate } from "./fault.ts";
import { type Fields, isObject } from "./objects.ts";
import {
  ANY_LIST,
  assemble,
  type ListSchema,
  NUMBER,
  type ObjectSchema,
  type RecordSchema,
  type Schema,
  TAG,
} from "./schema.ts";
import { plainSchema, type Schemas } from "./schemas.ts";
import { isResourceData, isTaggedNumber } from "./tagged-data.ts";
import { checkPrimitive } from "./walker.ts";

/** What a file says about the resources that it was written with. */
type FileResources = Pick<GameStart, "lists" | "resources" | "isMigrated">;

/** Bodies have always had these, so a file that lacks one is damaged. */
const BODY_FIELDS = ["x", "y", "vx", "vy", "angle", "spin", "radius"];

/** Turns JSON data back into values, checking it against today's schemas. */
export class Reader implements FileFacts {
  protected readonly schemas: Schemas;
  protected readonly file: FileResources;

  constructor(schemas: Schemas, file: FileResources) {
    this.schemas = schemas;
    this.file = file;
  }

  value(data: unknown, schema: Schema): unknown {
    switch (schema.type) {
      case "number":
        if (Number.isFinite(data)) return data;
        if (isTaggedNumber(data)) return Number(data[TAG]);
        throw expected("a number", data);
      case "string":
      case "boolean":
        return checkPrimitive(data, schema.type);
      case "coded":
        // It is decoded once its owner has the other fields.
        return data;
      case "any": {
        const value = this.#any(data);
        if (schema.validator) this.#complete(value, validate(schema.validator, value));
        return value;
      }
      default:
        // A default may have a field that is named as the tag is.
        if (isResourceData(data) && !(schema.type === "record" && schema.keys.includes(TAG))) {
          return this.#resource(data.path.map(String));
        }
        if (schema.type === "resource") throw expected("one of the game's resources", data);
        return this.object(data, schema);
    }
  }

  isUnchanged(resource: object): boolean {
    const [name] = this.schemas.resources.pathOf(resource) ?? [];
    return name === undefined || this.#isAsHashed(name);
  }

  protected field(key: string | number, data: unknown, schema: Schema): unknown {
    try {
      return this.value(data, schema);
    } catch (error) {
      throw under(key, error);
    }
  }

  /** @param keys A record's keys, if their order is not the default's. */
  protected object(data: unknown, schema: ObjectSchema, keys?: readonly string[]): object {
    return schema.type === "list" ? this.#list(data, schema) : this.#record(data, schema, keys);
  }

  #any(data: unknown): unknown {
    if (typeof data === "number" || isTaggedNumber(data)) return this.value(data, NUMBER);
    if (!isObject(data)) return data;
    if (Array.isArray(data)) return this.object(data, ANY_LIST);
    if (!(TAG in data)) return this.object(data, plainSchema(Object.keys(data)));
    const tag = data[TAG] as string;
    if (this.schemas.hasPart(tag)) return this.object(data, this.schemas.ofTag(tag));
    if (isResourceData(data)) return this.#resource(data.path.map(String));
    return this.object(data, collectionSchema(tag) ?? this.schemas.ofTag(tag));
  }

  /** Gives plain data the fields that its validator has gained defaults for since it was saved. */
  #complete(value: unknown, output: unknown): void {
    if (value === output || !isObject(value) || !isObject(output)) return;
    const isData = (each: object): boolean => Array.isArray(each) || isPlain(each);
    if (!isData(value) || !isData(output) || this.schemas.resources.pathOf(value)) return;
    for (const [key, inner] of Object.entries(output)) {
      if (Object.hasOwn(value, key)) this.#complete(value[key], inner);
      else if (inner !== undefined && isPlain(value) && Object.isExtensible(value))
        value[key] = inner;
    }
  }

  #resource(path: readonly string[]): object {
    const { lists, resources, isMigrated } = this.file;
    const trustsPlaces = !resources || !!isMigrated || this.#isAsHashed(path[0] ?? "");
    const value = this.schemas.resources.names.at(path, { lists, trustsPlaces });
    if (value) return value;
    const name = describe(path.join("."));
    if (!path.some((key) => /^(\w+ )?#?\d+$/.test(key))) {
      throw new Fault(`the game has no resource ${name}`);
    }
    throw new Fault(`the resource ${name} has changed, and its list has no ids to find it by`);
  }

  #isAsHashed(name: string): boolean {
    const hash = this.file.resources?.[name];
    return hash !== undefined && !this.schemas.resources.mismatch({ [name]: hash });
  }

  #list(data: unknown, { item, collection }: ListSchema): object {
    const read = (items: unknown[]): unknown[] =>
      Array.from(items, (value, at) => this.field(at, value, item));
    if (!collection && Array.isArray(data)) return read(data);
    if (collection && isRecord(data) && data[TAG] === collection.tag) {
      return collection.from(read(collection.read(data)));
    }
    throw expected(collection ? `a ${collection.tag}` : "a list", data);
  }

  #record(data: unknown, schema: RecordSchema, order: readonly string[] | undefined): Fields {
    if (!isRecord(data)) throw expected("an object", data);
    const { keys, fields, saved, tag } = schema;
    // The one field that is not saved here is a flyer's id, which is 0 until the world gives it.
    const values: unknown[] = keys.map(() => 0);
    const absent: number[] = [];
    for (const at of saved) if (!Object.hasOwn(data, keys[at]!)) absent.push(at);
    const found = Object.keys(data);
    if (found.length !== saved.length - absent.length + (tag ? 1 : 0)) {
      const allowed = new Set([...saved.map((at) => keys[at]), tag && TAG]);
      const stranger = found.find((key) => !allowed.has(key));
      if (stranger !== undefined) throw under(stranger, new Fault("there is no such field"));
    }
    const coded: number[] = [];
    for (const at of saved) {
      if (absent.length > 0 && absent.includes(at)) values[at] = defaultOf(keys[at]!, schema);
      else {
        values[at] = this.field(keys[at]!, data[keys[at]!], fields[at]!);
        if (fields[at]!.type === "coded") coded.push(at);
      }
    }
    const record = assemble(schema, values, order);
    for (const at of coded) this.#decode(record, keys[at]!, fields[at]!);
    return record;
  }

  #decode(record: Fields, key: string, schema: Schema): void {
    if (schema.type !== "coded") return;
    try {
      record[key] = schema.codec.read(record[key] as Data, record, this);
    } catch (error) {
      throw under(key, error);
    }
  }
}

/** The value of a field that its class has gained since the file was written. */
function defaultOf(key: string, { defaults, sample }: RecordSchema): unknown {
  const fresh = defaults?.() ?? {};
  if (key in fresh && !(sample instanceof Body && BODY_FIELDS.includes(key))) return fresh[key];
  throw under(key, new Fault("missing"));
}
