import { Hasher } from "@cosmic/state";
import { type ListSchema, type RecordSchema, TAG } from "./schema.ts";
import { primitiveData, resourceData } from "./tagged-data.ts";
import { type Primitive, Walker } from "./walker.ts";

/** In a hashing order, the place of the tag, which is not a field. */
const TAG_PLACE = -1;

/** Hashes values as `hashData` would their saved form, without building it. */
export class StateHasher extends Walker<void> {
  readonly hasher: Hasher = new Hasher();
  /** Hashing copies nothing, and a game that cannot be saved can still be recorded and replayed. */
  protected override readonly refusesExtras = false;

  protected primitive(value: Primitive): void {
    this.hasher.add(primitiveData(value));
  }

  protected resource(_value: object, path: string[]): void {
    this.hasher.add(resourceData(path));
  }

  protected list(items: readonly unknown[], { item }: ListSchema): void {
    this.hasher.list(items.length);
    for (let at = 0; at < items.length; at++) this.field(at, items[at], item);
  }

  protected record(values: unknown[], schema: RecordSchema): void {
    const { hasher } = this;
    const order = hashingOrder(schema);
    hasher.record(order.length);
    for (let next = 0; next < order.length; next++) {
      const at = order[next]!;
      const key = at === TAG_PLACE ? TAG : schema.keys[at]!;
      hasher.add(key);
      if (at === TAG_PLACE) hasher.add(schema.tag!);
      else this.field(key, values[at], schema.fields[at]!);
    }
  }
}

const orders: WeakMap<RecordSchema, number[]> = /* @__PURE__ */ new WeakMap();

/** The places of the saved fields, sorted by key. */
function hashingOrder(schema: RecordSchema): number[] {
  let order = orders.get(schema);
  if (order) return order;
  const keyAt = (at: number): string => schema.keys[at] ?? TAG;
  order = schema.tag ? [TAG_PLACE, ...schema.saved] : [...schema.saved];
  order.sort((one, other) => (keyAt(one) < keyAt(other) ? -1 : 1));
  // A schema with no sample was made for one object alone.
  if (schema.sample) orders.set(schema, order);
  return order;
}
