import { applyLock, lockOf } from "./locks.ts";
import { isDeeplyFrozen, isObject } from "./objects.ts";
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
