import { StateError } from "@cosmic/state";
import { type Body, poseFault } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import type { KindInfo } from "../flyers/kinds.ts";
import { expected, Fault, locate, placed, under } from "../saving/fault.ts";
import type { RecordSchema } from "../saving/schema.ts";
import { checkPrimitive } from "../saving/walker.ts";
import type { Simulation } from "./simulation.ts";

/**
 * Visits each flyer for saving, cloning or hashing. It checks what lies outside the flyers'
 * fields, and gives any fault within them its place.
 */
export function eachFlyer(
  { table, config, ending }: Simulation,
  walk: (flyer: Flyer, kind: KindInfo, schema: RecordSchema) => void,
): void {
  const { winners: _, ...texts } = ending ?? {};
  for (const [key, words] of Object.entries(texts)) {
    placed(`ending.${key}`, () => checkPrimitive(words, "string"));
  }
  const { flyers, kinds, ids } = table;
  const { schemas } = config.compiled;
  for (let slot = 0; slot < flyers.length; slot++) {
    const flyer = flyers[slot]!;
    const kind = kinds[slot]!;
    try {
      const schema = schemas.ofClass(kind.create);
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
