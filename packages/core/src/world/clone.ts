import { Random } from "@cosmic/math";
import type { KindInfo } from "../flyers/kinds.ts";
import { checkStorable, isImmutable } from "../saving/codec.ts";
import { locate, under } from "../saving/fault.ts";
import { Simulation } from "./simulation.ts";

/** Copies field by field with no validation, sharing whatever cannot change. */
export function cloneSimulation(original: Simulation): Simulation {
  const twin = new Simulation(original.config, new Random(original.random.state), original.held);
  twin.steps = original.steps;
  twin.ending = original.ending;
  original.table.flyers.forEach((flyer, slot) => {
    const kind = original.table.kinds[slot] as KindInfo;
    try {
      twin.table.append(copyFields(flyer, new kind.create()), kind, flyer.id);
    } catch (error) {
      throw locate(`flyers[${slot}] (${kind.name})`, error);
    }
  });
  twin.table.nextId = original.table.nextId;
  twin.table.commit();
  return twin;
}

function copyFields<Whole extends object>(from: Whole, to: Whole): Whole {
  for (const key in from) {
    try {
      to[key] = copy(from[key]) as Whole[typeof key];
    } catch (error) {
      throw under(key, error);
    }
  }
  return to;
}

function copy(value: unknown): unknown {
  if (value === null || (typeof value !== "object" && typeof value !== "function")) return value;
  if (isImmutable(value)) return value;
  if (Array.isArray(value)) return value.map(copy);
  checkStorable(value);
  return copyFields(value, new (value.constructor as new () => object)());
}
