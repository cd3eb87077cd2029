import type { Data, DataRecord } from "@cosmic/state";
import type { Codec } from "./codec.ts";
import type { Lists } from "./resource-names.ts";
import { type ListSchema, type RecordSchema, TAG } from "./schema.ts";
import { primitiveData, resourceData } from "./tagged-data.ts";
import { type Primitive, Walker } from "./walker.ts";

/** Turns values into JSON data. */
export class Writer extends Walker<Data> {
  /** The lists whose unnamed entries it has referred to. */
  readonly lists: Lists = {};
  /** The parts that it has written, by their tags. */
  readonly parts: Map<string, RecordSchema> = new Map();

  protected primitive(value: Primitive): Data {
    return primitiveData(value);
  }

  protected resource(value: object): Data {
    return resourceData(this.schemas.resources.names.of(value, this.lists));
  }

  protected coded(value: unknown, codec: Codec, owner: object): Data {
    return codec.write(value, owner);
  }

  protected list(items: ArrayLike<unknown>, { item, collection }: ListSchema): Data {
    const data: Data[] = [];
    for (let at = 0; at < items.length; at++) data.push(this.field(at, items[at], item));
    return collection ? { [TAG]: collection.tag, ...collection.write(data) } : data;
  }

  protected record(values: unknown[], schema: RecordSchema, _keys: readonly string[]): Data {
    const data: DataRecord = schema.tag ? { [TAG]: schema.tag } : {};
    if (schema.tag) this.parts.set(schema.tag, schema);
    for (const at of schema.saved) {
      const key = schema.keys[at]!;
      data[key] = this.field(key, values[at], schema.fields[at]!);
    }
    return data;
  }
}
