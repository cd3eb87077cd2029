import { applyLock, lockOf } from "./locks.ts";
import { type Fields, isDeeplyFrozen, isObject } from "./objects.ts";
import {
  ANY,
  assemble,
  type ListSchema,
  type ObjectSchema,
  type RecordSchema,
  type Schema,
} from "./schema.ts";
import { type Primitive, type Visit, Walker } from "./walker.ts";

const checkedAs: WeakMap<object, Schema> = /* @__PURE__ */ new WeakMap();

/** Copies values for a clone, sharing whatever cannot change. */
export class Copier extends Walker<unknown> {
  /** The kinds of which one flyer has had the full check, and has nothing but ordinary fields. */
  readonly #plainKinds = new Set<RecordSchema>();

  /**
   * Rollback clones every flyer in every frame, and asking each for hidden properties would double
   * the time. So one of a kind is asked, and the rest have only their fields checked.
   */
  override flyer(flyer: object, schema: RecordSchema): unknown {
    const copy = this.#plainKinds.has(schema) && this.#plainCopy(flyer as Fields, schema);
    if (copy) return copy;
    const checked = super.flyer(flyer, schema) as object;
    if (countOwnKeys(checked) === schema.keys.length) this.#plainKinds.add(schema);
    return checked;
  }

  /** A copy of a flyer that has exactly its default's keys, in order. */
  #plainCopy(flyer: Fields, { keys, fields, create }: RecordSchema): Fields | undefined {
    let at = 0;
    let isFlat = true;
    // Within `for…in`, an engine reads fields by their places and need not look them up.
    for (const key in flyer) {
      if (key !== keys[at]) return undefined;
      const value = flyer[key];
      const { type } = fields[at++]!;
      isFlat &&= type === "number" && typeof value === "number" && !Number.isNaN(value);
    }
    if (at < keys.length || !Object.isExtensible(flyer)) return undefined;
    const copy = Object.assign(create(), flyer);
    if (isFlat) return copy;
    this.beginFlyer(flyer);
    at = 0;
    for (const key in flyer) {
      const value = flyer[key];
      const copied = this.field(key, value, fields[at++]!);
      if (copied !== value) copy[key] = copied;
    }
    return copy;
  }

  protected primitive(value: Primitive): unknown {
    return value;
  }

  protected resource(value: object): unknown {
    return value;
  }

  protected coded(value: unknown): unknown {
    return value;
  }

  override value(value: unknown, schema: Schema): unknown {
    // A table entry that thousands of flyers hold is checked once, and not for each in each clone.
    if (!isObject(value) || schema === ANY) return super.value(value, schema);
    if (checkedAs.get(value) === schema) return value;
    const copy = super.value(value, schema);
    if (copy === value && isDeeplyFrozen(value)) checkedAs.set(value, schema);
    return copy;
  }

  protected override object(value: object, schema: ObjectSchema, visit?: Visit<unknown>): unknown {
    // Even what will be shared is walked, since a clone must refuse all that a save would.
    const copy = applyLock(this.contents(value, schema) as object, lockOf(value));
    if (!visit) return copy;
    visit.result ??= this.schemas.constants.isKnown(value) || isDeeplyFrozen(value) ? value : copy;
    return visit.result;
  }

  protected list(items: ArrayLike<unknown>, { item, collection }: ListSchema): unknown {
    if (ArrayBuffer.isView(items)) {
      const numbers = items as Float64Array;
      if (!numbers.includes(Number.NaN)) return numbers.slice();
    }
    const copy: unknown[] = [];
    for (let at = 0; at < items.length; at++) copy.push(this.field(at, items[at], item));
    return collection ? collection.from(copy) : copy;
  }

  protected record(values: unknown[], schema: RecordSchema, keys: readonly string[]): unknown {
    for (let at = 0; at < values.length; at++) {
      values[at] = this.field(schema.keys[at]!, values[at], schema.fields[at]!);
    }
    return assemble(schema, values, keys);
  }
}

/** `Reflect.ownKeys` takes several times as long. */
function countOwnKeys(value: object): number {
  return Object.getOwnPropertyNames(value).length + Object.getOwnPropertySymbols(value).length;
}
