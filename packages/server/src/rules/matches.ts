import { getRandomValues, randomInt } from "node:crypto";
import {
  type Game,
  type GameEvent,
  type Input,
  loadWorld,
  Playback,
  Random,
  Recorder,
  World,
} from "@cosmic/core";
import { hasSecrets, isFor } from "@cosmic/core/internal";
import type { RoomTerms } from "@cosmic/net";
import {
  deciders,
  type MatchStart,
  packEvent,
  type Sight,
  type WireSeat,
} from "@cosmic/net/internal";
import { openingWorld } from "./facts.ts";
import { keepWorld, takeWorld } from "./recent-worlds.ts";
import { inputsOf, isIdle, type SeatMove } from "./seat-moves.ts";

// A match that the server steps. Each call takes a save and gives one, so any thread can answer.

/** Every seat's input for one step. It names its controls, so it outlasts an update that adds one. */
export type Inputs = Input[];

/** A world between steps, with all that the main thread needs to know of it. */
export interface Position {
  readonly save: string;
  readonly steps: number;
  readonly isOver: boolean;
  readonly deciders: readonly number[];
  /** While there are secrets: what is seen from each of the seats that were asked about. */
  readonly sights: ReadonlyMap<number, Sight> | undefined;
  /** What led to it, and whether that made no move at all. */
  readonly inputs: Inputs;
  readonly isIdle: boolean;
  /** For those who are sent the whole world. */
  readonly events: Sight["events"];
}

/** The seats whose sights are wanted. A watcher's is -1. */
type Onlookers = readonly number[];

export function begin(
  game: Game,
  terms: RoomTerms,
  start: MatchStart,
  onlookers: Onlookers,
): { position: Position; replay: string } {
  const world = terms.hasSecrets
    ? secretWorld(game, terms, start)
    : openingWorld(game, terms, start);
  const replay = new Recorder(world).save();
  return { position: positionOf(world, world.openingEvents, onlookers), replay };
}

export function look(game: Game, save: string, onlookers: Onlookers): Position {
  return positionOf(takeWorld(game, save), [], onlookers);
}

/** @param changes For each seat, who has it now, if that has changed. */
export function advance(
  game: Game,
  save: string,
  moves: readonly SeatMove[],
  changes: readonly (WireSeat | undefined)[],
  onlookers: Onlookers,
): Position {
  const world = takeWorld(game, save);
  const inputs = inputsOf(world, moves, changes);
  const didNothing = isIdle(world, inputs);
  return Object.assign(positionOf(world, world.step(...inputs), onlookers), {
    inputs,
    isIdle: didNothing,
  });
}

/**
 * The replay of a finished match. If an update has changed how its first moves play, it begins at
 * a later save instead, or at worst has only the last world.
 */
export function replayOf(
  game: Game,
  end: string,
  rows: readonly Inputs[],
  starts?: { readonly replay: string; readonly save: string },
): string {
  const last = loadWorld(game, end);
  const openings = starts && [
    () => new Playback(game, starts.replay).world,
    () => loadWorld(game, starts.save),
  ];
  for (const open of openings ?? []) {
    try {
      const recorder = new Recorder(open());
      for (const inputs of rows.slice(recorder.world.steps)) recorder.step(...inputs);
      if (recorder.world.hash() === last.hash()) return recorder.save();
    } catch {
      // Today's rules refuse one of the old moves.
    }
  }
  return new Recorder(last).save();
}

/**
 * A player who knows their own hand could try all 2³² seeds and find the deal. So the random stream
 * starts from 128 bits that no seed stands for.
 */
function secretWorld(game: Game, terms: RoomTerms, start: MatchStart): World {
  const { config } = openingWorld(game, terms, { ...start, seed: randomInt(2 ** 32) }).simulation;
  return World.begin(config, new Random([...getRandomValues(new Int32Array(4))]));
}

function positionOf(world: World, events: readonly GameEvent[], onlookers: Onlookers): Position {
  const { game, steps } = world;
  const isOver = !!world.ending;
  const packed = events.map((event) => packEvent(game, event));
  const sightOf = (player: number): Sight => ({
    save: world.seenBy(player).save(),
    events: packed.filter((event) => isFor(event, player)),
  });
  const isVeiled = hasSecrets(game) && !isOver;
  const sights = isVeiled ? new Map(onlookers.map((seat) => [seat, sightOf(seat)])) : undefined;
  const waiting = isOver ? [] : deciders(world);
  const save = world.save();
  if (!isOver) keepWorld(save, world);
  return {
    save,
    steps,
    isOver,
    deciders: waiting,
    sights,
    inputs: [],
    isIdle: false,
    events: packed,
  };
}
