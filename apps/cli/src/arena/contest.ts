import { constants } from "node:os";
import {
  type BatchOptions,
  type Entrant,
  leaderboard,
  leaderboardPage,
  leaderboardTable,
  runBatch,
} from "@cosmic/arena";
import { report } from "../console/errors.ts";
import { type Files, guardFiles } from "../files/guard.ts";
import { writeOutputs } from "../files/outputs.ts";
import { botFiles } from "./bot-files.ts";
import type { ContestOptions } from "./options.ts";
import { ReplayFolder } from "./replays.ts";

/** Plays a batch and presents its leaderboard, or as much as is finished if it is interrupted. */
export async function holdContest(
  batch: BatchOptions & { readonly bots: readonly Entrant[] },
  { timeLimit, allowWorld, workers, json, html, replays }: ContestOptions,
  inputs: Files,
  title?: string,
): Promise<void> {
  const folder = replays === undefined ? undefined : await ReplayFolder.make(replays, batch);
  await guardFiles({
    reads: [inputs, botFiles(batch.bots)],
    writes: { page: html, replay: await folder?.pathsToGuard(html) },
  }).catch(async (error) => {
    await folder?.unmake();
    throw error;
  });
  const onReplay = folder?.keep.bind(folder);
  const signal = interruption();
  const played = await runBatch({ ...batch, timeLimit, allowWorld, workers, signal, onReplay });
  const board = leaderboard(played);
  await writeOutputs([html, () => leaderboardPage(board, title)]);
  process.stdout.write(`${json ? JSON.stringify(board, null, 2) : leaderboardTable(board)}\n`);
  const broken = played.results.find(({ error }) => error);
  if (broken) report(`the game threw: ${broken.error}`);
}

/** Aborts at the first Ctrl-C or request to end. A second ends the command at once. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.once(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
}
