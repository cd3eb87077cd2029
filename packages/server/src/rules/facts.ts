import { isDeepStrictEqual } from "node:util";
import { type Game, Playback, World } from "@cosmic/core";
import type { RoomTerms } from "@cosmic/net";
import { type MatchStart, startWorld, termsOf } from "@cosmic/net/internal";
import { writeReplay } from "@cosmic/state/internal";
import { checkPace } from "../limits.ts";
import { causeOf } from "../log.ts";
import { Refusal } from "../refusal.ts";
import { startWith } from "./boards.ts";

const USUAL = { countdown: 0, speed: 1 };

/** What the main thread knows of the game. */
export interface GameFacts {
  /** Those of a room with the default setup. */
  readonly terms: RoomTerms;
  readonly hasBoards: boolean;
  readonly isDailyOnly: boolean;
}

export function facts(game: Game): GameFacts {
  const terms = termsOf(World.start(game), USUAL);
  checkPace(terms);
  const { setups, seeds } = game.leaderboard ?? {};
  return { terms, hasBoards: !!game.score && setups?.length !== 0, isDailyOnly: seeds === "daily" };
}

/** A setup as a room's terms have it. */
export function quickSetup(game: Game, setup: object): string {
  const terms = termsOf(startWith(game, setup), USUAL);
  if (terms.seats > 1) return terms.setup;
  throw new Refusal(422, "setup", "This setup is for one player, so there is nobody to meet.");
}

/** A stored room's terms, after any update to the game. Its setup is migrated as a replay's is. */
export function termsToday(game: Game, terms: RoomTerms): RoomTerms {
  const { $lists: lists, ...setup } = JSON.parse(terms.setup);
  const start = { seed: terms.seed, setup, lists };
  const file = writeReplay(
    { ...game, version: terms.version },
    { start, controls: [], inputs: [], hashes: [] },
  );
  const today = termsOf(new Playback(game, file).world, terms);
  return { ...today, seed: terms.seed, seats: terms.seats };
}

/**
 * The world that a match begins with.
 * @throws {@link Refusal} if whoever made the room gave terms that do not follow from its setup.
 */
export function openingWorld(game: Game, terms: RoomTerms, { seed, seats }: MatchStart): World {
  let world: World;
  try {
    world = startWorld(game, terms, 0, []);
  } catch (error) {
    throw new Refusal(422, "other-game", causeOf(error));
  }
  if (!isDeepStrictEqual({ ...termsOf(world, terms), seed: terms.seed }, terms)) {
    throw new Refusal(
      422,
      "other-game",
      "The server's copy of the game does not play by this room's terms.",
    );
  }
  return startWorld(game, terms, seed, seats);
}
