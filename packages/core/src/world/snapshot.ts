import { type DataRecord, type SavedFlyer, type Snapshot, StateError } from "@cosmic/state";
import { Body, poseFault } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import type { KindInfo } from "../flyers/kinds.ts";
import { locate } from "../saving/fault.ts";
import type { Simulation } from "./simulation.ts";

export function takeSnapshot(simulation: Simulation): Snapshot {
  const { seed, savedSetup } = simulation.config;
  return { seed, setup: savedSetup, ...changingState(simulation) };
}

/** The part of a snapshot that stepping can change. */
export function changingState(simulation: Simulation): Omit<Snapshot, "seed" | "setup"> {
  const { table, config, ending } = simulation;
  const { codecs } = config.compiled;
  const seen = new Set<object>();
  const flyers = table.flyers.map((flyer, slot): SavedFlyer => {
    const { name, create } = table.kinds[slot] as KindInfo;
    try {
      const fields = codecs.of(create).encode(flyer, seen, 0) as DataRecord;
      checkPose(flyer, slot, name);
      return { kind: name, id: flyer.id, fields };
    } catch (error) {
      throw locate(`flyers[${slot}] (${name})`, error);
    }
  });
  return {
    steps: simulation.steps,
    nextId: table.nextId,
    random: [...simulation.random.state],
    held: simulation.held.map((held) => codecs.loose.encode(held, undefined, 0) as DataRecord),
    ending: ending ? { ...ending } : null,
    flyers,
  };
}

export function checkPose(flyer: Flyer, slot: number, name: string): void {
  const fault = flyer instanceof Body && poseFault(flyer);
  if (fault) throw new StateError(`flyers[${slot}] (${name}).${fault}`);
}
