import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { type Game, StateError, World } from "@cosmic/core";
import { seesWorld } from "@cosmic/core/internal";
import { builtInDriver, isBot } from "../bots/entrant.ts";
import { type GameSource, importGame } from "../modules/import-game.ts";
import type { Batch, BatchOptions, GameResult } from "./batch.ts";
import { type Job, playJob, type Report } from "./job.ts";
import { planBatch } from "./plan.ts";
import { ProgressBar } from "./progress-bar.ts";
import { WorkerPool } from "./worker-pool.ts";

const MAX_STEPS = 10_000;

/**
 * Plays every bot on every map with every seed, on worker threads. Each game has a fresh world and
 * a fresh bot, so the results do not depend on the number of workers. A game whose own code throws
 * has the `error` in its result, and costs the others nothing.
 * @example
 * const batch = await runBatch({
 *   game: "src/game.ts",
 *   bots: [entrant("autopilot"), entrant("bots/dodger.ts")],
 *   seeds: [1, 2, 3],
 * });
 * console.log(leaderboardTable(leaderboard(batch)));
 */
export async function runBatch(options: BatchOptions): Promise<Batch> {
  const { game: given, maxSteps = MAX_STEPS, timeLimit, allowWorld, onReplay } = options;
  const isDefinition = typeof given === "object" && "kinds" in given;
  const [game, source] = isDefinition ? [given] : [await importGame(given), given];
  const plan = planBatch(options);
  const maps = plan.maps.map((name, at) => ({ name, setup: options.maps?.[at]?.setup ?? {} }));
  // The caller's own mistakes are refused now, and not halfway through.
  for (const { setup } of maps) checkSetup(game, setup);
  for (const bot of options.bots) {
    if ("builtIn" in bot) builtInDriver(bot.builtIn, game);
    // A path is loaded afresh, so the bot would look for classes that this game does not have.
    if (typeof source === "string" && isBot(bot) && seesWorld(bot)) {
      throw new TypeError(
        "game: for a Bot that sees the world, give the game itself, not its path",
      );
    }
  }
  const rules = { source, maxSteps, timeLimit, allowWorld, isRecorded: !!onReplay };
  const jobs = options.bots.flatMap((bot, at) => {
    const name = plan.bots[at] ?? "";
    return maps.flatMap((map) => plan.seeds.map((seed) => ({ name, bot, map, seed, ...rules })));
  });
  return { game: game.name, ...plan, results: await playAll(game, source, jobs, options) };
}

/** Whatever else a start throws may depend on the seed, and is left for each game to meet. */
function checkSetup(game: Game, setup: object): void {
  try {
    World.start({ ...game, start() {} }, { setup });
  } catch (error) {
    if (error instanceof StateError) throw error;
  }
}

async function playAll(
  game: Game,
  source: GameSource | undefined,
  jobs: readonly Job[],
  { signal, onReplay, output = process.stderr, workers = availableParallelism() }: BatchOptions,
): Promise<GameResult[]> {
  if (jobs.length === 0) return [];
  const lanes = Math.min(workers, jobs.length);
  const pool = source === undefined ? undefined : await WorkerPool.start(source, lanes);
  const bar = new ProgressBar(output, jobs.length);
  const print = (text: string): void => bar.print(text);
  const results: GameResult[] = [];
  // The lanes share one queue, so a job is handed over only when a worker is free for it.
  const queue = jobs.entries();
  const stop = new AbortController();
  const stopped = signal ? AbortSignal.any([signal, stop.signal]) : stop.signal;

  async function play(job: Job): Promise<Report | undefined> {
    if (pool && !isBot(job.bot)) return pool.play(job, print, stopped);
    // A function cannot be sent to a worker. Pausing lets a signal be heard between its games.
    await setImmediate();
    return stopped.aborted ? undefined : playJob(game, job, print);
  }

  async function lane(): Promise<void> {
    for (const [index, job] of queue) {
      const report = await play(job);
      if (!report) return;
      results[index] = report.result;
      bar.advance();
      if (report.replay) await onReplay?.(report.replay, report.result);
    }
  }

  try {
    await Promise.all(Array.from({ length: lanes }, lane));
  } finally {
    stop.abort();
    bar.erase();
    await pool?.close();
  }
  return results.filter(Boolean);
}
