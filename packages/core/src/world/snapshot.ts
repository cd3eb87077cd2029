import type { DataRecord, SavedFlyer, Snapshot } from "@cosmic/state";
import { FlyerWriter } from "../saving/flyer-writer.ts";
import { ANY } from "../saving/schema.ts";
import { StateHasher } from "../saving/state-hasher.ts";
import { Writer } from "../saving/writer.ts";
import { eachFlyer } from "./each-flyer.ts";
import type { Simulation } from "./simulation.ts";

export function takeSnapshot(simulation: Simulation): Snapshot {
  const { config } = simulation;
  let { flyers, writer } = writeFlyers(simulation);
  if (writer.lateAliases.size > 0)
    ({ flyers, writer } = writeFlyers(simulation, writer.lateAliases));
  return { ...config.origin(writer.resourceNames), ...progressOf(simulation), flyers };
}

function writeFlyers(
  simulation: Simulation,
  aliased?: ReadonlySet<object>,
): { flyers: SavedFlyer[]; writer: FlyerWriter } {
  const { config } = simulation;
  const writer = new FlyerWriter(config.compiled.schemas, (part) => config.routeTo(part), aliased);
  const flyers: SavedFlyer[] = [];
  eachFlyer(simulation, (flyer, kind, schema) =>
    flyers.push(writer.write(flyer, kind.name, schema)),
  );
  return { flyers, writer };
}

type Progress = Pick<Snapshot, "steps" | "nextId" | "random" | "held" | "ending">;

function progressOf({ steps, table, random, held, ending, config }: Simulation): Progress {
  const writer = new Writer(config.compiled.schemas, true);
  return {
    steps,
    nextId: table.nextId,
    random: [...random.state],
    held: held.map((input) => writer.value(input, ANY) as DataRecord),
    ending: ending ? { ...ending } : null,
  };
}

/**
 * The same as `hashData([seed, setupHash, { ...progress, flyers }])`, less the flyers' notes.
 * Replays hold these values, so the layout can never change. Keys come in sorted order.
 */
export function hashSimulation(simulation: Simulation): string {
  const { config, table } = simulation;
  const { ending, held, nextId, random, steps } = progressOf(simulation);
  const walker = new StateHasher(config.compiled.schemas);
  const { hasher } = walker;
  hasher.list(3);
  hasher.add(config.seed);
  hasher.add(config.setupHash);
  hasher.record(6);
  for (const item of ["ending", ending, "flyers"]) hasher.add(item);
  hasher.list(table.flyers.length);
  eachFlyer(simulation, (flyer, kind, schema) => {
    hasher.record(3);
    hasher.add("fields");
    walker.flyer(flyer, schema);
    hasher.add("id");
    hasher.add(flyer.id);
    hasher.add("kind");
    hasher.add(kind.name);
  });
  for (const item of Object.entries({ held, nextId, random, steps }).flat()) hasher.add(item);
  return hasher.finish();
}
