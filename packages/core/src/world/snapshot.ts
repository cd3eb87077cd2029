import type { Data, DataRecord, SavedFlyer, Snapshot } from "@cosmic/state";
import type { Layouts } from "@cosmic/state/internal";
import { areDefault } from "../input/seats.ts";
import { FlyerWriter } from "../saving/flyer-writer.ts";
import { layoutOf } from "../saving/layouts.ts";
import { ANY } from "../saving/schema.ts";
import { type NewerFields, StateHasher } from "../saving/state-hasher.ts";
import { Writer } from "../saving/writer.ts";
import { type Cast, eachFlyer } from "./each-flyer.ts";
import type { Room } from "./levels.ts";
import type { Simulation } from "./simulation.ts";
import type { WorldConfig } from "./world-config.ts";

export function takeSnapshot(simulation: Simulation): Snapshot {
  simulation.config.compiled.schemas.resources.checkUnchanged();
  let { flyers, layouts, writer } = writeFlyers(simulation);
  if (writer.lateAliases.size > 0) {
    ({ flyers, layouts, writer } = writeFlyers(simulation, writer.lateAliases));
  }
  const origin = simulation.config.origin(simulation.seats);
  const lists = { ...origin.lists, ...writer.lists };
  // Under Node 20, adding fields to a spread copy is slow, and fills the old heap with layouts.
  return Object.assign(origin, progressOf(simulation), {
    layouts,
    ...(Object.keys(lists).length > 0 && { lists }),
    flyers,
    ...(simulation.veil && { veil: simulation.veil }),
  });
}

function writeFlyers(
  simulation: Simulation,
  aliased?: ReadonlySet<object>,
): { flyers: SavedFlyer[]; layouts: Layouts; writer: FlyerWriter } {
  const { config } = simulation;
  const writer = new FlyerWriter(config.compiled.schemas, (part) => config.routeTo(part), aliased);
  const flyers: SavedFlyer[] = [];
  const layouts: Layouts = {};
  for (const [room, cast] of [[undefined, simulation.table] as const, ...simulation.rooms]) {
    eachFlyer(cast, config.compiled.schemas, (flyer, { name }, schema) => {
      const saved = writer.write(flyer, name, schema);
      flyers.push(room === undefined ? saved : { ...saved, room });
      if (!Object.hasOwn(layouts, name)) layouts[name] = layoutOf(schema);
    });
  }
  for (const [tag, schema] of writer.parts) layouts[`$${tag}`] = layoutOf(schema);
  return { flyers, layouts, writer };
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

/** How a game stood when a replay was recorded, so that what it has gained since is not hashed. */
export interface HashBasis {
  readonly setupHash: string;
  readonly newerFields: NewerFields;
  readonly newerControls: readonly string[];
}

/** Replays hold these values, so the layout can never change. Keys come in sorted order. */
export function hashSimulation(simulation: Simulation, basis?: HashBasis): string {
  const { config, table, seats } = simulation;
  const { ending, held, nextId, random, steps } = progressOf(simulation);
  for (const name of basis?.newerControls ?? []) for (const input of held) delete input[name];
  const walker = new StateHasher(config.compiled.schemas, config.engine, basis?.newerFields);
  const { hasher } = walker;
  hasher.list(3);
  hasher.add(config.seed);
  hasher.add(basis?.setupHash ?? config.setupHash);
  hasher.record(6);
  for (const item of ["ending", ending as Data, "flyers"]) hasher.add(item);
  hashCast(table, walker, config);
  for (const item of Object.entries({ held, nextId, random, steps }).flat()) hasher.add(item);
  if (!areDefault(seats)) hasher.add([...seats]);
  for (const [name, room] of simulation.rooms) hasher.add([name, hashRoom(room, config, basis)]);
  return hasher.finish();
}

function hashCast(cast: Cast, walker: StateHasher, { compiled }: WorldConfig): void {
  const { hasher } = walker;
  hasher.list(cast.flyers.length);
  eachFlyer(cast, compiled.schemas, (flyer, kind, schema) => {
    hasher.record(3);
    hasher.add("fields");
    walker.flyer(flyer, schema);
    hasher.add("id");
    hasher.add(flyer.id);
    hasher.add("kind");
    hasher.add(kind.name);
  });
}

function hashRoom(room: Room, config: WorldConfig, basis: HashBasis | undefined): string {
  if (!room.hashed || room.hashed.basis !== basis) {
    const walker = new StateHasher(config.compiled.schemas, config.engine, basis?.newerFields);
    hashCast(room, walker, config);
    room.hashed = { basis, hash: walker.hasher.finish() };
  }
  return room.hashed.hash;
}
