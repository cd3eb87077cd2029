/**
 * Environments, batch runs and leaderboards for bots.
 * @module @cosmic/arena
 */

export type { Batch, BatchMap, BatchOptions, GameResult } from "./batch/batch.ts";
export { planBatch } from "./batch/plan.ts";
export { runBatch } from "./batch/run-batch.ts";
export { type Entrant, entrant } from "./bots/entrant.ts";
export { type Faults, ForfeitError } from "./bots/faults.ts";
export { Seat, type SeatOptions } from "./bots/seat.ts";
export { serveBot } from "./bots/serve-bot.ts";
export {
  Environment,
  type EnvironmentOptions,
  type Progress,
  type Transition,
} from "./environment.ts";
export { leaderboardPage } from "./leaderboard/page.ts";
export { type Leaderboard, leaderboard, type Standing } from "./leaderboard/standings.ts";
export { leaderboardTable } from "./leaderboard/table.ts";
export { importBot } from "./modules/import-bot.ts";
export { type GameSource, importGame } from "./modules/import-game.ts";
export { importedFiles } from "./modules/import-module.ts";
