import { availableParallelism } from "node:os";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { World } from "@cosmic/core";
import type { Tinypool } from "tinypool";
import { type GameSource, importGame } from "../modules/import-game.ts";
import { script } from "../scripts.ts";
import type { Batch, BatchOptions, GameResult } from "./batch.ts";
import type { Match, Report } from "./match.ts";
import { ProgressBar } from "./progress-bar.ts";
import type { Task } from "./worker.ts";

const MAX_STEPS = 10_000;

/**
 * Plays every bot on every map with every seed, on worker threads. Each game has a fresh world and
 * a fresh bot, so the results do not depend on the number of workers.
 * @example
 * const batch = await runBatch({
 *   game: "src/game.ts",
 *   bots: [entrant("autopilot"), entrant("bots/dodger.ts")],
 *   seeds: [1, 2, 3],
 * });
 * console.log(leaderboardTable(leaderboard(batch)));
 */
export async function runBatch(options: BatchOptions): Promise<Batch> {
  const { maxSteps = MAX_STEPS, timeLimit, onReplay } = options;
  const bots = namedApart(options.bots);
  const maps = namedApart(options.maps ?? [{ name: "", setup: {} }]);
  const seeds = [...new Set(options.seeds ?? [0])];
  const game = await importGame(options.game);
  // A bad setup is refused now, and not halfway through.
  for (const { setup } of maps) World.start(game, { setup });
  const rules = { maxSteps, timeLimit, isRecorded: !!onReplay };
  const matches = bots.flatMap((bot) =>
    maps.flatMap((map) => seeds.map((seed) => ({ bot, map, seed, ...rules }))),
  );
  return {
    game: game.name,
    bots: bots.map(({ name }) => name),
    maps: maps.map(({ name }) => name),
    seeds,
    results: matches.length > 0 ? await playAll(matches, options) : [],
  };
}

async function playAll(matches: readonly Match[], options: BatchOptions): Promise<GameResult[]> {
  const { game, signal, onReplay, output = process.stderr } = options;
  const threads = Math.min(options.workers ?? availableParallelism(), matches.length);
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: script("worker"),
    minThreads: threads,
    maxThreads: threads,
    // A worker that blocks between games would not reap its bot's processes.
    useAtomics: false,
  });
  const bar = new ProgressBar(output, matches.length);
  const results: GameResult[] = [];
  // The lanes share one queue, so a match is handed over only when a worker is free for it.
  const queue = matches.entries();
  const stop = new AbortController();
  const stopped = signal ? AbortSignal.any([signal, stop.signal]) : stop.signal;

  async function lane(): Promise<void> {
    for (const [index, match] of queue) {
      const report = await play(pool, game, match, bar, stopped);
      if (!report) return;
      results[index] = report.result;
      bar.advance();
      if (report.replay) await onReplay?.(report.replay, report.result);
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, lane));
  } finally {
    stop.abort();
    bar.erase();
    await pool.destroy();
  }
  return results.filter(Boolean);
}

/** Plays a match on a worker, unless it is stopped first. */
async function play(
  pool: Tinypool,
  source: GameSource,
  match: Match,
  bar: ProgressBar,
  stopped: AbortSignal,
): Promise<Report | undefined> {
  const { port1: prints, port2: printer } = new MessageChannel();
  prints.on("message", (text) => bar.print(text));
  try {
    const task: Task = { source, match, printer };
    // A signal of its own, as one shared by many workers would warn of a listener leak.
    return await pool.run(task, { transferList: [printer], signal: AbortSignal.any([stopped]) });
  } catch (error) {
    if (!stopped.aborted) throw error;
  } finally {
    for (let last = receiveMessageOnPort(prints); last; last = receiveMessageOnPort(prints)) {
      bar.print(last.message);
    }
    prints.close();
  }
}

/** Results are told apart by name, so a second "greedy" becomes "greedy (2)". */
function namedApart<Item extends { readonly name: string }>(items: readonly Item[]): Item[] {
  const taken = new Set<string>();
  return items.map((item) => {
    let { name } = item;
    for (let copy = 2; taken.has(name); copy++) name = `${item.name} (${copy})`;
    taken.add(name);
    return { ...item, name };
  });
}
