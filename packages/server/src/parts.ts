import { forgetCompiled } from "@cosmic/arena/internal";
import type { HostOptions } from "./host.ts";
import type { HostLimits } from "./limits.ts";
import type { Log } from "./log.ts";
import { Directory } from "./rooms/directory.ts";
import { HostReferee } from "./rooms/referee.ts";
import type { GameFacts } from "./rules/facts.ts";
import { Leaderboard } from "./scores/leaderboard.ts";
import { type Database, openDatabase } from "./storage/database.ts";
import { Leases } from "./storage/leases.ts";
import { RoomStore } from "./storage/room-store.ts";
import { ScoreStore } from "./storage/score-store.ts";
import { Upkeep } from "./storage/upkeep.ts";
import { GameRunner } from "./threads/game-runner.ts";

/** How long other rooms' moves wait behind a slow one, before they go to another thread. */
const PATIENCE_SECONDS = 0.25;

/** All of a host but its network. */
export interface Parts {
  readonly facts: GameFacts;
  readonly leases: Leases;
  readonly referee: HostReferee;
  readonly directory: Directory;
  readonly leaderboard: Leaderboard;
  checkSpace(): void;
  close(): Promise<void>;
}

interface Settings {
  readonly limits: HostLimits;
  readonly log: Log;
  readonly roomsAt: string;
}

/** Loads the game, opens its database, and joins the parts up. */
export async function openParts(
  options: HostOptions,
  { limits, log, roomsAt }: Settings,
): Promise<Parts> {
  // A development server attaches a new host after each edit.
  if (typeof options.game === "string") await forgetCompiled();
  const thread = { source: options.game, heapBytes: limits.threadBytes };
  const runner = new GameRunner({
    ...thread,
    seconds: limits.moveSeconds,
    patienceSeconds: PATIENCE_SECONDS,
  });
  const background = new GameRunner({
    ...thread,
    seconds: limits.verifySeconds,
    patienceSeconds: 2,
  });
  let database: Database | undefined;
  const release = async (): Promise<void> => {
    await Promise.all([runner.close(), background.close(), database?.db.destroy()]);
  };
  try {
    const facts = await runner.call("facts");
    const { game } = facts.terms;
    // The first score should not wait for a thread to start. A failure will show itself then.
    if (facts.hasBoards) background.call("facts").catch(() => {});
    database = await openDatabase(game, options.data ?? "cosmic-data", options.database);
    const scores = new ScoreStore(database, game, limits.boardEntries);
    const dailyKey = await scores.dailyKey();
    const leases = new Leases(database, game, log);
    const store = new RoomStore(database, game, leases.host);
    const upkeep = new Upkeep({ database, rooms: store, scores, limits, log });
    await upkeep.run();

    const checkSpace = (): void => upkeep.checkSpace();
    const services = { store, runner, background, limits, log };
    const leaderboard = new Leaderboard({ ...services, facts, dailyKey, store: scores });
    await leaderboard.catchUp();
    const referee = new HostReferee({ ...services, facts, leases, prefix: roomsAt, checkSpace });
    return {
      facts,
      leases,
      referee,
      checkSpace,
      directory: new Directory(services),
      leaderboard,
      async close() {
        await Promise.all([referee.close(), upkeep.close()]);
        await leases.close();
        await release();
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}
