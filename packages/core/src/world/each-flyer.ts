import { StateError } from "@cosmic/state";
import { type Body, poseFault } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import type { KindInfo, Kinds } from "../flyers/kinds.ts";
import { expected, Fault, locate, under } from "../saving/fault.ts";
import type { RecordSchema } from "../saving/schema.ts";
import type { Schemas } from "../saving/schemas.ts";

/** Some flyers, oldest first: those in play, or a room's. */
export interface Cast {
  readonly flyers: readonly Flyer[];
  readonly kinds: readonly KindInfo[];
  readonly ids: readonly number[];
}

export function castOf(flyers: readonly Flyer[], known: Kinds): Cast {
  return { flyers, kinds: flyers.map((flyer) => known.of(flyer)), ids: flyers.map(({ id }) => id) };
}

/**
 * Visits each flyer for saving, cloning or hashing. It checks what lies outside the flyers'
 * fields, and gives any fault within them its place.
 */
export function eachFlyer(
  { flyers, kinds, ids }: Cast,
  schemas: Schemas,
  walk: (flyer: Flyer, kind: KindInfo, schema: RecordSchema) => void,
): void {
  const byKind: RecordSchema[] = [];
  for (let slot = 0; slot < flyers.length; slot++) {
    const flyer = flyers[slot]!;
    const kind = kinds[slot]!;
    try {
      byKind[kind.index] ??= schemas.ofClass(kind.create);
      const schema = byKind[kind.index]!;
      if (Object.getPrototypeOf(flyer) !== schema.prototype) throw expected(kind.name, flyer);
      if (flyer.id !== ids[slot]) throw under("id", new Fault("was changed; never set it"));
      walk(flyer, kind, schema);
    } catch (error) {
      throw locate(`flyers[${slot}] (${kind.name})`, error);
    }
    checkPose(flyer, kind, slot);
  }
}

export function checkPose(flyer: Flyer, kind: KindInfo, slot: number): void {
  const fault = kind.isBody && poseFault(flyer as Body);
  if (fault) throw new StateError(`flyers[${slot}] (${kind.name}).${fault}`);
}
