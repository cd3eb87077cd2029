import { Random } from "@cosmic/math";
import type { Flyer } from "../flyers/flyer.ts";
import { Copier } from "../saving/copier.ts";
import { eachFlyer } from "./each-flyer.ts";
import { Simulation } from "./simulation.ts";

export function cloneSimulation(original: Simulation): Simulation {
  const { config } = original;
  const twin = new Simulation(config, new Random(original.random.state), original.held);
  const copier = new Copier(config.compiled.schemas);
  eachFlyer(original.table, config.compiled.schemas, (flyer, kind, schema) => {
    twin.table.append(copier.flyer(flyer, schema) as Flyer, kind);
  });
  twin.seats = original.seats;
  twin.rooms = original.rooms;
  twin.veil = original.veil;
  twin.resume(original.steps, original.table.nextId, original.ending);
  return twin;
}
