import type { Data, DataRecord } from "@cosmic/state";
import { type ListSchema, type RecordSchema, TAG } from "./schema.ts";
import { primitiveData, resourceData } from "./tagged-data.ts";
import { type Primitive, Walker } from "./walker.ts";

/** Turns values into JSON data. */
export class Writer extends Walker<Data> {
  /** The names of the resources that it has referred to. */
  readonly resourceNames: Set<string> = new Set();

  protected primitive(value: Primitive): Data {
    return primitiveData(value);
  }

  protected resource(_value: object, path: string[]): Data {
    this.resourceNames.add(path[0]!);
    return resourceData(path);
  }

  protected list(items: readonly unknown[], { item }: ListSchema): Data {
    const data: Data[] = [];
    for (let at = 0; at < items.length; at++) data.push(this.field(at, items[at], item));
    return data;
  }

  protected record(values: unknown[], schema: RecordSchema, _keys: readonly string[]): Data {
    const data: DataRecord = schema.tag ? { [TAG]: schema.tag } : {};
    for (const at of schema.saved) {
      const key = schema.keys[at]!;
      data[key] = this.field(key, values[at], schema.fields[at]!);
    }
    return data;
  }
}
