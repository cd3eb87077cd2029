import { Random } from "@cosmic/math";
import { type Snapshot, StateError } from "@cosmic/state";
import {
  describe,
  type GameStart,
  MIGRATION_CURE,
  messageOf,
  readSave,
} from "@cosmic/state/internal";
import type { Flyer } from "../flyers/flyer.ts";
import { Level } from "../flyers/level.ts";
import type { Game } from "../game/game.ts";
import type { Controls, Held } from "../input/controls.ts";
import { AGAIN } from "../input/press-again.ts";
import { locate } from "../saving/fault.ts";
import { FlyerReader } from "../saving/flyer-reader.ts";
import { cloneSimulation } from "./clone.ts";
import { castOf, checkPose } from "./each-flyer.ts";
import { catchUpWithUpdate, LOADED, returnTo } from "./levels.ts";
import { configOf } from "./saved-setup.ts";
import { Simulation } from "./simulation.ts";
import { World } from "./world.ts";
import type { WorldConfig } from "./world-config.ts";

/**
 * Carries on from the text of a save, or from a snapshot, under today's game.
 * @throws {@link StateError} with the place and the cause.
 * @example const resumed = loadWorld(rocks, world.save());
 */
export function loadWorld<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  save: string | Snapshot,
): World<C, Setup> {
  const snapshot = typeof save === "string" ? readSave(game, save) : save;
  return asMismatch(() => {
    const simulation = restore(configOf(game, snapshot), snapshot);
    if (!snapshot.ending && !snapshot.veil) {
      simulation.arrange((step) => catchUpWithUpdate(step, simulation.table.flyers));
      tryRooms(simulation);
    }
    return World.of(simulation);
  });
}

/** The world exactly as a replay began, under the engine version that recorded it. */
export function openingWorld<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  start: GameStart | Snapshot,
): World<C, Setup> {
  const config = asMismatch(() => configOf(game, start, start.engine));
  return "steps" in start
    ? World.of(asMismatch(() => restore(config, start)))
    : World.begin(config);
}

/** A room that an update has broken is refused now, and not when the player reaches its door. */
function tryRooms(simulation: Simulation): void {
  for (const [name, room] of simulation.rooms) {
    if (!room.flyers.some((flyer) => LOADED in flyer)) continue;
    const scratch = cloneSimulation(simulation);
    const level = room.flyers.findLast((flyer) => flyer instanceof Level);
    const kept = level?.keeps?.() ?? [];
    for (const flyer of scratch.table.flyers) {
      if (!kept.some((kind) => flyer instanceof kind)) scratch.remove(flyer);
    }
    scratch.table.commit();
    returnTo(scratch, name);
  }
}

/** The file has been read whole by now, so what is still wrong is how it fits the game. */
function asMismatch<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof StateError && cause.reason !== "damaged") throw cause;
    throw new StateError(`${messageOf(cause)}; ${MIGRATION_CURE}`, { cause, reason: "mismatch" });
  }
}

/** Builds a new simulation, so a file that is refused halfway has touched nothing. */
function restore(config: WorldConfig, snapshot: Snapshot): Simulation {
  const { steps, nextId, ending, random } = snapshot;
  const simulation = new Simulation(config, new Random(random), readHeld(config, snapshot));
  restoreFlyers(simulation, snapshot);
  simulation.veil = snapshot.veil;
  simulation.resume(steps, nextId, ending ? { ...ending } : undefined);
  return simulation;
}

/** A control that an update has removed or changed is let go of, which loses nothing. */
function readHeld({ players, compiled: { inputs } }: WorldConfig, { held }: Snapshot): Held[] {
  if (held.length > players) {
    throw new StateError(`held: expected ${players} for the players, found ${held.length}`);
  }
  return held.map(({ [AGAIN]: marks, ...input }) => {
    const again = marks === undefined ? {} : { [AGAIN]: marks };
    let kept = inputs.rest;
    for (const [name, value] of Object.entries({ ...input, ...again })) {
      try {
        kept = inputs.read({ ...kept, [name]: value });
      } catch {
        // It stays at rest.
      }
    }
    return kept;
  });
}

function restoreFlyers(simulation: Simulation, snapshot: Snapshot): void {
  const { table, config } = simulation;
  const { kinds, schemas } = config.compiled;
  const { flyers, nextId } = snapshot;
  const findConstants = (): void => rememberOpeningConstants(config);
  const reader = new FlyerReader(schemas, snapshot, config.setup, findConstants);
  const rooms = new Map<string, Flyer[]>();
  const hasRooms = flyers.some(({ room }) => room !== undefined);
  const taken = new Set<number>();
  for (const [slot, saved] of flyers.entries()) {
    const { kind: name, id, room } = saved;
    if (room !== undefined && !rooms.has(room)) rooms.set(room, []);
    const fellows = room === undefined ? table.flyers : rooms.get(room)!;
    const lastId = fellows.at(-1)?.id ?? 0;
    const kind = kinds.named(name);
    if (!kind) throw new StateError(`flyers[${slot}].kind: the game has no ${describe(name)}`);
    if (!(id > lastId && id < nextId) || taken.has(id)) {
      throw new StateError(
        `flyers[${slot}] (${name}).id: expected above ${lastId} and below nextId, found ${id}`,
      );
    }
    try {
      const flyer = reader.read(saved, schemas.ofClass(kind.create)) as Flyer;
      checkPose(flyer, kind, slot);
      if (room === undefined) table.append(flyer, kind);
      else fellows.push(flyer);
    } catch (error) {
      throw locate(`flyers[${slot}] (${name})`, error);
    }
    if (hasRooms) taken.add(id);
  }
  simulation.rooms = new Map([...rooms].map(([name, waiting]) => [name, castOf(waiting, kinds)]));
}

/** Saving a world remembers its frozen objects, so this finds the constants that `start` hands out. */
function rememberOpeningConstants(config: WorldConfig): void {
  try {
    World.begin(config).snapshot();
  } catch {
    // A game that can no longer start this way may still go on from its save.
  }
}
