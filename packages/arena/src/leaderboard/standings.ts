import type { Batch, GameResult } from "../batch/batch.ts";

/** One bot's line on a {@link Leaderboard}. */
export interface Standing {
  /** From 1. Equal totals share a rank. */
  readonly rank: number;
  /** The bot's name. */
  readonly identifier: string;
  /** When its last game finished, in ISO 8601, or `null` if none did. */
  readonly timestamp: string | null;
  /** By column, and `null` where an interruption left nothing played. */
  readonly scores: Readonly<Record<string, number | null>>;
  /** The sum of its scores. */
  readonly total: number;
  /** The mean of its milliseconds over a move. */
  readonly msPerMove: number;
  /** Lost moves, stray lines and forfeited games together. */
  readonly faults: number;
  /** The place and the message of the first. */
  readonly firstFault: string | null;
  /** The result of each game that it played. */
  readonly games: readonly GameResult[];
}

/** Bots in order of total score, as plain data. */
export interface Leaderboard {
  /** The name of the game. */
  readonly game: string;
  /** A name for each map, whose seeds are added up; or, without maps, for each seed. */
  readonly columns: readonly string[];
  /** Fewer are played than planned if the batch was interrupted. */
  readonly played: number;
  /** The number of games in the whole batch. */
  readonly planned: number;
  /** The best first. */
  readonly standings: readonly Standing[];
}

/** Ranks the bots of a batch. */
export function leaderboard({ game, bots, maps, seeds, results }: Batch): Leaderboard {
  const columns = maps.flatMap((map) => map || seeds.map((seed) => columnOf({ map, seed })));
  const lines = bots.map((bot) => lineOf(bot, results, columns));
  const standings = lines
    .toSorted((one, other) => other.total - one.total)
    .map((line) => ({ rank: 1 + lines.filter(({ total }) => total > line.total).length, ...line }));
  const planned = bots.length * maps.length * seeds.length;
  return { game, columns, played: results.length, planned, standings };
}

/** The column that a game counts in. */
export function columnOf({ map, seed }: Pick<GameResult, "map" | "seed">): string {
  return map || `seed ${seed}`;
}

function firstFaultOf({ firstLostMove, forfeit, firstStrayLine }: GameResult): string | undefined {
  return firstLostMove ?? forfeit ?? firstStrayLine;
}

function lineOf(
  identifier: string,
  results: readonly GameResult[],
  columns: readonly string[],
): Omit<Standing, "rank"> {
  const games = results.filter(({ bot }) => bot === identifier);
  const scores = new Map<string, number | null>(columns.map((column) => [column, null]));
  for (const game of games) {
    scores.set(columnOf(game), (scores.get(columnOf(game)) ?? 0) + game.score);
  }
  const sum = (of: (game: GameResult) => number): number =>
    games.reduce((total, game) => total + of(game), 0);
  // The move that forfeits a game takes time, though it takes no step.
  const moves = sum(({ steps, forfeit }) => steps + (forfeit ? 1 : 0));
  const first = games.find(firstFaultOf);
  const times = games.map(({ timestamp }) => timestamp);
  return {
    identifier,
    timestamp: times.sort().at(-1) ?? null,
    scores: Object.fromEntries(scores),
    total: sum(({ score }) => score),
    msPerMove: sum(({ thinkingTime }) => thinkingTime) / Math.max(moves, 1),
    faults: sum(
      ({ lostMoves, strayLines = 0, forfeit }) => lostMoves + strayLines + (forfeit ? 1 : 0),
    ),
    firstFault: first ? `${columnOf(first)}, ${firstFaultOf(first)}` : null,
    games,
  };
}
