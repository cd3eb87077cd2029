import { Random } from "@cosmic/math";
import { type DataRecord, readSave, type Snapshot, StateError } from "@cosmic/state";
import type { Flyer } from "../flyers/flyer.ts";
import type { Game } from "../game/game.ts";
import type { Controls, Held } from "../input/controls.ts";
import { describe, locate, placed } from "../saving/fault.ts";
import { Simulation } from "./simulation.ts";
import { checkPose } from "./snapshot.ts";
import { World } from "./world.ts";
import { compile, WorldConfig } from "./world-config.ts";

/**
 * Carries on from the text of a save, or from a snapshot.
 * @throws {@link StateError} with the place and the cause.
 * @example const resumed = loadWorld(rocks, world.save());
 */
export function loadWorld<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  save: string | Snapshot,
): World<C, Setup> {
  return World.of(restore(game, typeof save === "string" ? readSave(game, save) : save));
}

/** Builds a new simulation, so a file that is refused halfway has touched nothing. */
function restore(game: Game, snapshot: Snapshot): Simulation {
  const config = new WorldConfig(game, snapshot.seed, decodeSetup(game, snapshot.setup));
  const simulation = new Simulation(
    config,
    new Random(snapshot.random),
    readHeld(config, snapshot),
  );
  simulation.steps = snapshot.steps;
  simulation.ending = snapshot.ending ? { ...snapshot.ending } : undefined;
  restoreFlyers(simulation, snapshot);
  return simulation;
}

export function decodeSetup(game: Game, setup: DataRecord): object {
  return placed("setup", () => compile(game).codecs.loose.decode(setup) as object);
}

function readHeld({ players, compiled }: WorldConfig, { held }: Snapshot): Held[] {
  if (held.length !== players) {
    throw new StateError(`held: expected ${players} for the players, found ${held.length}`);
  }
  return held.map((input, player) => {
    try {
      return compiled.inputs.read(input);
    } catch (cause) {
      throw new StateError(`held[${player}]: ${(cause as Error).message}`, { cause });
    }
  });
}

function restoreFlyers({ table, config }: Simulation, { flyers, nextId }: Snapshot): void {
  const { kinds, codecs } = config.compiled;
  const byName = new Map(kinds.all.map((kind) => [kind.name, kind]));
  let lastId = 0;
  for (const [slot, { kind: name, id, fields }] of flyers.entries()) {
    const kind = byName.get(name);
    if (!kind) throw new StateError(`flyers[${slot}].kind: the game has no ${describe(name)}`);
    if (!(id > lastId && id < nextId)) {
      throw new StateError(
        `flyers[${slot}] (${name}).id: expected above ${lastId} and below nextId, found ${id}`,
      );
    }
    try {
      const flyer = codecs.of(kind.create).decode(fields) as Flyer;
      checkPose(flyer, slot, name);
      table.append(flyer, kind, id);
    } catch (error) {
      throw locate(`flyers[${slot}] (${name})`, error);
    }
    lastId = id;
  }
  table.nextId = nextId;
  table.commit();
}
