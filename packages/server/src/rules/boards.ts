import { isDeepStrictEqual } from "node:util";
import { type Game, Playback, World } from "@cosmic/core";
import type { Data, DataRecord } from "@cosmic/state";
import { hashOf } from "../hash.ts";
import { causeOf } from "../log.ts";
import { Refusal } from "../refusal.ts";

/** One leaderboard: its whole setup as JSON, without the profile, and a hash of that. */
export interface Board {
  readonly board: string;
  readonly setup: string;
}

const allowed = new WeakMap<Game, Set<string | undefined>>();

/** @throws {@link Refusal} if the game does not take the setup. */
export function startWith(game: Game, setup: object): World {
  try {
    return World.start(game, { setup });
  } catch (error) {
    throw new Refusal(422, "setup", `The game does not take this setup: ${causeOf(error)}`);
  }
}

/** @throws {@link Refusal} if the setup has no board. */
export function boardFor(game: Game, setup: object): Board {
  return boardOf(startWith(game, setup));
}

/** @throws {@link Refusal} if the world's setup has no board. */
export function boardOf(world: World): Board {
  const { game } = world;
  if (!game.score) throw new Refusal(404, "no-board", "This game keeps no score.");
  const boards =
    allowed.get(game) ??
    new Set(setupsOf(game).map((setup) => tryBoard(() => World.start(game, { setup }))?.board));
  allowed.set(game, boards);
  const named = nameBoard(world);
  if (boards.has(named.board)) return named;
  throw new Refusal(422, "setup", "There is no leaderboard for this setup.");
}

/**
 * What a stored board is called today, if an update has given its setup more fields. A board whose
 * setup the game would now change or refuse is left as it is.
 */
export function boardToday(game: Game, stored: string): Board | undefined {
  const setup: DataRecord = JSON.parse(stored);
  const start = { seed: 0, setup };
  const today = tryBoard(
    () => new Playback(game, { start, controls: [], inputs: [], hashes: [] }).world,
  );
  if (!today || today.setup === stored) return undefined;
  const completed = JSON.parse(today.setup);
  return isDeepStrictEqual({ ...completed, ...setup }, completed) ? today : undefined;
}

/** The fields that are not at their defaults. An update that adds a field does not change these. */
export function choicesOf(world: World): string {
  const usual = Object.fromEntries(fieldsOf(World.start(world.game)));
  return JSON.stringify(
    fieldsOf(world).filter(([name, value]) => !isDeepStrictEqual(value, usual[name])),
  );
}

/** Those that the game lists, or else every way to choose among the menu's options. */
function setupsOf({ leaderboard, menu }: Game): readonly object[] {
  if (leaderboard?.setups) return leaderboard.setups;
  let setups: object[] = [{}];
  for (const { choices } of menu?.options ?? []) {
    setups = setups.flatMap((chosen) => choices.map(({ setup }) => ({ ...chosen, ...setup })));
  }
  return [{}, ...setups];
}

/** A game may refuse some of its menu's choices together, or a setup that it once took. */
function tryBoard(start: () => World): Board | undefined {
  try {
    return nameBoard(start());
  } catch {
    return undefined;
  }
}

function nameBoard(world: World): Board {
  const setup = JSON.stringify(Object.fromEntries(fieldsOf(world)));
  return { board: hashOf(setup), setup };
}

function fieldsOf({ game, simulation }: World): [name: string, value: Data][] {
  return Object.entries(simulation.config.origin().setup)
    .filter(([name]) => !(name === "profile" && game.profile))
    .sort(([one], [other]) => (one < other ? -1 : 1));
}
