import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Game, Playback, World } from "@cosmic/core";
import { type Replay, StateError } from "@cosmic/state";
import { readReplay, writeReplay } from "@cosmic/state/internal";
import { causeOf } from "../log.ts";
import { Refusal } from "../refusal.ts";
import { type Board, boardOf, choicesOf } from "./boards.ts";

/** What a replay really did. */
export interface VerifiedRun extends Board {
  /** The same for two files with the same seed, setup and moves, however they are written. */
  readonly run: string;
  readonly seed: number;
  readonly score: number;
  readonly steps: number;
  /** The replay, without anything else that the upload held. */
  readonly file: string;
}

/**
 * Plays a replay from its seed to its end.
 * @param seeds The seeds that may be used, if not all may.
 * @throws {@link Refusal} with the reason why it cannot be ranked.
 */
export function verify(game: Game, text: string, seeds?: readonly number[]): VerifiedRun {
  const replay = unless(400, "unreadable", "This is not a replay of this game", () =>
    readReplay(game, text),
  );
  const playback = open(game, replay);
  if (!playback.isFromSeed) {
    throw refused("from-save", "The replay begins from a save, and not from its seed.");
  }
  const { seed, rulesVersion } = playback.world;
  if (rulesVersion !== game.version) {
    throw refused("old-rules", "The replay was played under older rules. Update the game.");
  }
  if (seeds && !seeds.includes(seed)) {
    throw refused("seed", "The replay's seed is not the daily seed that this board takes.");
  }
  const board = boardOf(playback.world);
  const run = unless(422, "diverged", "The replay does not play as it was recorded", () =>
    playToEnd(playback),
  );
  const { world } = playback;
  if (!world.ending)
    throw refused("unfinished", "The replay is unfinished: its game has not ended.");
  const score = world.score(0);
  if (!Number.isFinite(score)) throw refused("score", "The game gave this run no score.");
  return { ...board, run, seed, score, steps: world.steps, file: writeReplay(game, replay) };
}

function open(game: Game, replay: Replay): Playback {
  try {
    return new Playback(game, replay);
  } catch (error) {
    if (!(error instanceof StateError)) throw error;
    const cause = causeOf(error);
    const reason = /^(setup|the replay diverged)/.exec(cause)?.[0].split(" ").at(-1);
    throw refused(reason ?? "unreadable", `The replay cannot be played: ${cause}`);
  }
}

/** Returns the run's fingerprint. It is made of the moves as the rules got them, without names. */
function playToEnd(playback: Playback): string {
  const { world } = playback;
  const checkProfiles = profileCheck(world);
  const fingerprint = createHash("sha256").update(`${choicesOf(world)} ${world.seed}`);
  let last = "";
  while (!playback.done) {
    playback.step();
    checkProfiles();
    const held = JSON.stringify(world.simulation.held);
    if (held !== last) fingerprint.update(`${world.steps} ${held}`);
    last = held;
  }
  return fingerprint.digest("hex").slice(0, 32);
}

/** A profile is kept on the player's machine and can say anything, so only a new player's counts. */
function profileCheck(world: World): () => void {
  const { game } = world;
  const fresh = game.profile && Object(World.start(game).setup).profile;
  const refusal = refused("profile", "Only a run with a new player's profile can be ranked.");
  if (game.profile && !isDeepStrictEqual(Object(world.setup).profile, fresh)) throw refusal;
  const shared = game.profile?.share?.(fresh);
  const check = (): void => {
    for (const { profile } of world.seats) {
      if (profile !== undefined && !isDeepStrictEqual(profile, shared)) throw refusal;
    }
  };
  check();
  return check;
}

function refused(reason: string, message: string): Refusal {
  return new Refusal(422, reason, message);
}

/** Turns the engine's complaint about a file into a refusal. */
function unless<Result>(status: number, reason: string, lead: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof StateError)) throw error;
    throw new Refusal(status, reason, `${lead}: ${error.message}`);
  }
}
