import { describe, expected, Fault, under, validate } from "./fault.ts";
import { type Fields, isObject, isRecord } from "./objects.ts";
import { RESOURCE_CURE } from "./resources.ts";
import {
  ANY_LIST,
  assemble,
  type ListSchema,
  type ObjectSchema,
  type RecordSchema,
  type Schema,
  TAG,
} from "./schema.ts";
import { plainSchema, type Schemas } from "./schemas.ts";
import { isResourceData, isTaggedNumber } from "./tagged-data.ts";
import { checkPrimitive } from "./walker.ts";

/** Turns JSON data back into values, checking it against the schemas that it was written by. */
export class Reader {
  protected readonly schemas: Schemas;

  constructor(schemas: Schemas) {
    this.schemas = schemas;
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
      case "any": {
        const value = this.#any(data);
        if (schema.validator) validate(schema.validator, value);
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
    if (typeof data === "number" || isTaggedNumber(data)) {
      return this.value(data, { type: "number" });
    }
    if (!isObject(data)) return data;
    if (Array.isArray(data)) return this.object(data, ANY_LIST);
    if (!(TAG in data)) return this.object(data, plainSchema(Object.keys(data)));
    const tag = data[TAG] as string;
    if (isResourceData(data) && !this.schemas.hasPart(tag)) {
      return this.#resource(data.path.map(String));
    }
    return this.object(data, this.schemas.ofTag(tag));
  }

  #resource(path: readonly string[]): object {
    const value = this.schemas.resources.at(path);
    if (value) return value;
    throw new Fault(`the game has no resource ${describe(path.join("."))}; ${RESOURCE_CURE}`);
  }

  #list(data: unknown, { item }: ListSchema): unknown[] {
    if (!Array.isArray(data)) throw expected("a list", data);
    return Array.from(data, (value, at) => this.field(at, value, item));
  }

  #record(data: unknown, schema: RecordSchema, order: readonly string[] | undefined): Fields {
    if (!isRecord(data)) throw expected("an object", data);
    const { keys, fields, saved, tag } = schema;
    const found = Object.keys(data);
    if (found.length !== saved.length + (tag ? 1 : 0)) {
      const allowed = new Set([...saved.map((at) => keys[at]), tag && TAG]);
      const stranger = found.find((key) => !allowed.has(key));
      if (stranger !== undefined) throw under(stranger, new Fault("there is no such field"));
    }
    // The one field that is not saved here is a flyer's id, which is 0 until the world gives it.
    const values: unknown[] = keys.map(() => 0);
    for (const at of saved) {
      const key = keys[at]!;
      if (data[key] === undefined) throw under(key, new Fault("missing"));
      values[at] = this.field(key, data[key], fields[at]!);
    }
    return assemble(schema, values, order);
  }
}
