import { Random } from "@cosmic/math";
import { type GameStart, readSave, type Snapshot, StateError } from "@cosmic/state";
import type { Flyer } from "../flyers/flyer.ts";
import type { Game } from "../game/game.ts";
import type { Controls, Held } from "../input/controls.ts";
import { describe, locate, placed } from "../saving/fault.ts";
import { FlyerReader } from "../saving/flyer-reader.ts";
import { Reader } from "../saving/reader.ts";
import { ANY } from "../saving/schema.ts";
import { compile } from "./compiled-game.ts";
import { checkPose } from "./each-flyer.ts";
import { Simulation } from "./simulation.ts";
import { World } from "./world.ts";
import { WorldConfig } from "./world-config.ts";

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

/** A new world that begins as a file's did. */
export function startFrom<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  origin: GameStart,
): World<C, Setup> {
  return World.begin(configOf(game, origin));
}

function configOf(game: Game, { seed, setup, rulesVersion }: GameStart): WorldConfig {
  const given = placed("setup", () => new Reader(compile(game).schemas).value(setup, ANY));
  return new WorldConfig(game, seed, given, rulesVersion);
}

/** Builds a new simulation, so a file that is refused halfway has touched nothing. */
function restore(game: Game, snapshot: Snapshot): Simulation {
  compile(game).schemas.resources.check(snapshot.resources);
  const config = configOf(game, snapshot);
  const simulation = new Simulation(
    config,
    new Random(snapshot.random),
    readHeld(config, snapshot),
  );
  restoreFlyers(simulation, snapshot);
  const { steps, nextId, ending } = snapshot;
  try {
    simulation.resume(steps, nextId, ending ? { ...ending } : undefined);
  } catch (cause) {
    throw new StateError((cause as Error).message, { cause });
  }
  return simulation;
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
  const { kinds, schemas } = config.compiled;
  const reader = new FlyerReader(schemas, config.setup, () => rememberOpeningConstants(config));
  const byName = new Map(kinds.all.map((kind) => [kind.name, kind]));
  let lastId = 0;
  for (const [slot, saved] of flyers.entries()) {
    const { kind: name, id } = saved;
    const kind = byName.get(name);
    if (!kind) throw new StateError(`flyers[${slot}].kind: the game has no ${describe(name)}`);
    if (!(id > lastId && id < nextId)) {
      throw new StateError(
        `flyers[${slot}] (${name}).id: expected above ${lastId} and below nextId, found ${id}`,
      );
    }
    try {
      const flyer = reader.read(saved, schemas.ofClass(kind.create)) as Flyer;
      checkPose(flyer, kind, slot);
      table.append(flyer, kind);
    } catch (error) {
      throw locate(`flyers[${slot}] (${name})`, error);
    }
    lastId = id;
  }
}

/** Saving a world remembers its frozen objects, so this finds the constants that `start` hands out. */
function rememberOpeningConstants(config: WorldConfig): void {
  try {
    World.begin(config).snapshot();
  } catch {
    // A game that can no longer start this way may still go on from its save.
  }
}
