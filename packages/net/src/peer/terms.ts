import { type Game, World } from "@cosmic/core";
import { hasSecrets, messageOf, readProfile, resourcesHash, setupIn } from "@cosmic/core/internal";
import { hashData } from "@cosmic/state/internal";
import {
  LONGEST_PROFILE,
  MOST_SEATS,
  MOST_STEPS_A_SECOND,
  type RoomTerms,
  type WireSeat,
} from "../protocol/fields.ts";
import { OnlineError } from "../protocol/online-error.ts";
import { seatOf } from "../rollback/seats.ts";

/**
 * The terms on which every peer would start this same world.
 * @throws RangeError if no relay would take them.
 */
export function termsOf(
  world: World,
  { countdown, speed = 1 }: { countdown: number; speed?: number | undefined },
): RoomTerms {
  const { game, seed, players: seats } = world;
  const rate = clockRate(world, speed);
  if (seats > MOST_SEATS || (rate !== "turns" && rate > MOST_STEPS_A_SECOND)) {
    throw new RangeError(
      `an online game has at most ${MOST_SEATS} seats and ${MOST_STEPS_A_SECOND} steps a second, not ${seats} and ${rate}`,
    );
  }
  const { config } = world.simulation;
  const { setup, lists } = config.origin();
  const { minPlayers = seats, dropIn = false, turnSeconds = 0 } = game.online ?? {};
  return {
    game: game.name,
    version: game.version,
    controls: hashData(Object.entries(game.controls).map(([name, { type }]) => [name, type])),
    resources: resourcesHash(game),
    hasSecrets: hasSecrets(game),
    seed,
    setup: JSON.stringify({ ...setup, $lists: lists }),
    seats,
    minPlayers: Math.max(1, Math.min(Math.ceil(config.resolve(minPlayers)), seats)),
    // Anyone could take over a seat only to read its secrets.
    dropIn: config.resolve(dropIn) && !hasSecrets(game),
    turnSeconds: Number.isFinite(config.resolve(turnSeconds)) ? config.resolve(turnSeconds) : 0,
    rate,
    speed,
    countdown,
  };
}

/**
 * Starts a room's world, just as a replay of it will.
 * @throws {@link OnlineError} if this copy of the game cannot play on those terms.
 */
export function startWorld(
  game: Game,
  terms: RoomTerms,
  seed: number,
  seats: readonly WireSeat[] = [],
): World {
  try {
    const { $lists: lists, ...saved } = JSON.parse(terms.setup);
    const setup = setupIn(game, { seed, setup: saved, lists }) as object;
    const world = World.start(game, { seed, setup, seats: seats.map(seatOf) });
    if (world.players === terms.seats && clockRate(world, terms.speed) === terms.rate) return world;
    throw new Error(`expected ${world.players} seats at a rate of ${world.rate}`);
  } catch (error) {
    const words = `This copy of the game cannot play that room: ${messageOf(error)}`;
    throw new OnlineError("other-game", words);
  }
}

/** Everybody is sent the room's setup, so it has a new player's profile. */
export function withoutProfile(game: Game, setup: object = {}): object {
  return game.profile ? { ...setup, profile: readProfile(game, {}) } : setup;
}

/**
 * The part of a profile that the game lets others see, as it travels.
 * @throws RangeError if that is too large.
 */
export function sharedProfile(game: Game, profile: unknown = {}): string {
  const text = JSON.stringify(game.profile?.share?.(readProfile(game, profile))) ?? "";
  if (text.length <= LONGEST_PROFILE) return text;
  throw new RangeError(
    `profile.share: expected at most ${LONGEST_PROFILE} characters of JSON, found ${text.length}`,
  );
}

function clockRate({ rate }: World, speed: number): number | "turns" {
  return rate === "turns" ? rate : rate * speed;
}
