import { Random } from "@cosmic/math";
import { type DataRecord, type SavedFlyer, type Snapshot, StateError } from "@cosmic/state";
import { Body, poseFault } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import type { KindFacts } from "../flyers/kinds.ts";
import type { Game } from "../game/game.ts";
import type { Held } from "../input/controls.ts";
import { Premise, rulebookOf } from "../world/premise.ts";
import { Simulation } from "../world/simulation.ts";
import { describe, locate, placed } from "./fault.ts";

export function takeSnapshot(simulation: Simulation): Snapshot {
  const { seed, savedSetup } = simulation.premise;
  return { seed, setup: savedSetup, ...changingState(simulation) };
}

/** The part of a snapshot that stepping can change. */
export function changingState(simulation: Simulation): Omit<Snapshot, "seed" | "setup"> {
  const { cast, premise, ending } = simulation;
  const { codecs } = premise.rulebook;
  const seen = new Set<object>();
  const flyers = cast.flyers.map((flyer, slot): SavedFlyer => {
    const { name, create } = cast.kinds[slot] as KindFacts;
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
    nextId: cast.nextId,
    random: [...simulation.random.state],
    held: simulation.held.map((held) => codecs.loose.encode(held, undefined, 0) as DataRecord),
    ending: ending ? { ...ending } : null,
    flyers,
  };
}

/** Builds a new simulation, so a file that is refused halfway has touched nothing. */
export function restore(game: Game, snapshot: Snapshot): Simulation {
  const premise = new Premise(game, snapshot.seed, decodeSetup(game, snapshot.setup));
  const simulation = new Simulation(
    premise,
    new Random(snapshot.random),
    readHeld(premise, snapshot),
  );
  simulation.steps = snapshot.steps;
  simulation.ending = snapshot.ending ? { ...snapshot.ending } : undefined;
  seatFlyers(simulation, snapshot);
  return simulation;
}

export function decodeSetup(game: Game, setup: DataRecord): object {
  return placed("setup", () => rulebookOf(game).codecs.loose.decode(setup) as object);
}

function readHeld({ players, rulebook }: Premise, { held }: Snapshot): Held[] {
  if (held.length !== players) {
    throw new StateError(`held: expected ${players} for the players, found ${held.length}`);
  }
  return held.map((input, player) => {
    try {
      return rulebook.inputs.read(input);
    } catch (cause) {
      throw new StateError(`held[${player}]: ${(cause as Error).message}`, { cause });
    }
  });
}

function seatFlyers({ cast, premise }: Simulation, { flyers, nextId }: Snapshot): void {
  const { kinds, codecs } = premise.rulebook;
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
      cast.seat(flyer, kind, id);
    } catch (error) {
      throw locate(`flyers[${slot}] (${name})`, error);
    }
    lastId = id;
  }
  cast.nextId = nextId;
  cast.settle();
}

function checkPose(flyer: Flyer, slot: number, name: string): void {
  const fault = flyer instanceof Body && poseFault(flyer);
  if (fault) throw new StateError(`flyers[${slot}] (${name}).${fault}`);
}
