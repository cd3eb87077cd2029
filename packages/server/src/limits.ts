import type { RoomTerms } from "@cosmic/net";
import { MOST_REFEREED_STEPS_A_SECOND } from "@cosmic/net/internal";
import { RELAY_LIMITS, type RelayLimits } from "@cosmic/net/relay";
import { Refusal } from "./refusal.ts";

/** What a host allows, in addition to a relay's limits on its rooms. */
export interface HostLimits extends RelayLimits {
  /** Requests from one address in a minute. */
  readonly requestsAMinute: number;
  /** Replays from one address in a minute. */
  readonly uploadsAMinute: number;
  /** Rooms that one address may make, or look for in vain, in a minute. */
  readonly newRoomsAMinute: number;
  /** Bytes in an uploaded replay. */
  readonly replayBytes: number;
  /** Uploads that may wait to be verified. */
  readonly waitingUploads: number;
  /** Seconds that playing one replay may take. */
  readonly verifySeconds: number;
  /** Seconds that the game's code may take over one move. */
  readonly moveSeconds: number;
  /** Bytes of heap for each thread that runs the game. */
  readonly threadBytes: number;
  /** Bytes in the save of a game of turns, or of a game with secrets. Each move sends one. */
  readonly worldBytes: number;
  /** Entries on one leaderboard. */
  readonly boardEntries: number;
  /** Bytes in the database. Past this, matches go on, but new rooms and scores are refused. */
  readonly storageBytes: number;
  /** Days for which an unfinished match is kept after its last move. */
  readonly unfinishedDays: number;
  /** Days for which a finished match, a lobby or a daily board is kept. */
  readonly keepDays: number;
}

/** The limits that hold unless others are given. */
export const HOST_LIMITS: HostLimits = {
  ...RELAY_LIMITS,
  rooms: 2000,
  connections: 10_000,
  requestsAMinute: 1200,
  uploadsAMinute: 60,
  newRoomsAMinute: 120,
  replayBytes: 4 * 2 ** 20,
  waitingUploads: 32,
  verifySeconds: 10,
  moveSeconds: 5,
  threadBytes: 512 * 2 ** 20,
  worldBytes: 512 * 2 ** 10,
  boardEntries: 100,
  storageBytes: 10 * 2 ** 30,
  unfinishedDays: 365,
  keepDays: 30,
};

/** @throws {@link Refusal} if a game with secrets is too fast to store and send whole at each step. */
export function checkPace({ hasSecrets, rate }: RoomTerms): void {
  if (!hasSecrets || rate === "turns" || rate <= MOST_REFEREED_STEPS_A_SECOND) return;
  throw new Refusal(
    422,
    "limit",
    `A game with secrets must take turns, or at most ${MOST_REFEREED_STEPS_A_SECOND} steps a second, and this one takes ${rate}.`,
  );
}
