import { type Game, Playback, Recorder, type World } from "@cosmic/core";
import { hashData } from "@cosmic/state";
import { MOST_SEATS, MOST_STEPS_A_SECOND, type RoomTerms } from "../protocol/fields.ts";
import { OnlineError } from "../protocol/online-error.ts";

/**
 * The terms on which every peer would start this same world.
 * @throws RangeError if no relay would take them.
 */
export function termsOf(world: World, countdown: number): RoomTerms {
  const { game, seed, players: seats, rate } = world;
  if (seats > MOST_SEATS || (rate !== "turns" && rate > MOST_STEPS_A_SECOND)) {
    throw new RangeError(
      `an online game has at most ${MOST_SEATS} seats and ${MOST_STEPS_A_SECOND} steps a second, not ${seats} and ${rate}`,
    );
  }
  const setup = JSON.stringify(new Recorder(world).replay().start.setup);
  const controls = hashData(Object.entries(game.controls).map(([name, { type }]) => [name, type]));
  return { game: game.name, version: game.version, controls, seed, setup, seats, rate, countdown };
}

/**
 * Starts a room's world, just as a replay of it will.
 * @throws {@link OnlineError} if this copy of the game cannot play on those terms.
 */
export function startWorld(game: Game, terms: RoomTerms, seed: number): World {
  try {
    const start = { seed, setup: JSON.parse(terms.setup) };
    const { world } = new Playback(game, { start, controls: [], inputs: [], hashes: [] });
    if (world.players === terms.seats && world.rate === terms.rate) return world;
    throw new Error(`expected ${world.players} seats at a rate of ${world.rate}`);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new OnlineError("other-game", `This copy of the game cannot play that room: ${cause}`);
  }
}
