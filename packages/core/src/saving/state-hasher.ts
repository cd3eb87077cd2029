import { Hasher } from "@cosmic/state/internal";
import { ADDED_FIELDS, type Codec } from "./codec.ts";
import { type ListSchema, type RecordSchema, TAG } from "./schema.ts";
import type { Schemas } from "./schemas.ts";
import { primitiveData, resourceData } from "./tagged-data.ts";
import { type Primitive, Walker } from "./walker.ts";

/** In a hashing order, the place of the tag, which is not a field. */
const TAG_PLACE = -1;

/** For each schema, the fields to leave out of a hash because a recording is older than they are. */
export type NewerFields = ReadonlyMap<RecordSchema, readonly string[]>;

/** Hashes values without building their saved form. Replays hold the results, so keep every bit. */
export class StateHasher extends Walker<void> {
  readonly hasher: Hasher = new Hasher();
  /** Hashing copies nothing, so it need not refuse what a copy would lose. */
  protected override readonly refusesExtras = false;
  readonly #engine: number;
  readonly #newer: NewerFields | undefined;
  readonly #orders = new Map<RecordSchema, number[]>();

  constructor(schemas: Schemas, engine: number, newer?: NewerFields, allowsSharing = false) {
    super(schemas, allowsSharing);
    this.#engine = engine;
    this.#newer = newer;
  }

  protected primitive(value: Primitive): void {
    this.hasher.add(primitiveData(value));
  }

  protected resource(_value: object, path: string[]): void {
    this.hasher.add(resourceData(path));
  }

  protected coded(value: unknown, codec: Codec, owner: object): void {
    this.hasher.add(codec.hashed(value, owner, this.#engine));
  }

  protected list(items: ArrayLike<unknown>, { item, collection }: ListSchema): void {
    if (collection) this.hasher.add(collection.tag);
    this.hasher.list(items.length);
    for (let at = 0; at < items.length; at++) this.field(at, items[at], item);
  }

  protected record(values: unknown[], schema: RecordSchema): void {
    const { hasher } = this;
    const order = this.#orders.get(schema) ?? this.#orderOf(schema);
    hasher.record(order.length);
    for (let next = 0; next < order.length; next++) {
      const at = order[next]!;
      const key = at === TAG_PLACE ? TAG : schema.keys[at]!;
      hasher.add(key);
      if (at === TAG_PLACE) hasher.add(schema.tag!);
      else this.field(key, values[at], schema.fields[at]!);
    }
  }

  /** The places of the fields that count, sorted by key. */
  #orderOf(schema: RecordSchema): number[] {
    const keyAt = (at: number): string => schema.keys[at] ?? TAG;
    const added = this.#engine < 2 && Reflect.get(schema.prototype.constructor, ADDED_FIELDS);
    const omitted = [...(added || []), ...(this.#newer?.get(schema) ?? [])];
    const order = schema.saved.filter((at) => !omitted.includes(keyAt(at)));
    if (schema.tag) order.push(TAG_PLACE);
    order.sort((one, other) => (keyAt(one) < keyAt(other) ? -1 : 1));
    // A schema with no sample was made for one object alone.
    if (schema.sample) this.#orders.set(schema, order);
    return order;
  }
}
