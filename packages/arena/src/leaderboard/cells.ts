import type { GameResult } from "../batch/batch.ts";
import { count, plain } from "../words.ts";
import { columnOf, type Leaderboard, type Standing } from "./standings.ts";

/** With more seeds than this, a table shows their mean in place of each. */
const MOST_SEED_COLUMNS = 10;

/** A column of the table that a terminal and a page both show. */
export interface Column {
  readonly heading: string;
  readonly isNumber: boolean;
  readonly cells: readonly string[];
}

export function figure(number: number | null | undefined): string {
  return number?.toLocaleString("en", { maximumFractionDigits: 2 }) ?? "-";
}

/** The columns that are few enough, or named enough, to show one by one. */
export function shownColumns({ columns }: Leaderboard): readonly string[] {
  const areManySeeds =
    columns.length > MOST_SEED_COLUMNS && columns.every((name) => /^seed \d+$/.test(name));
  return areManySeeds ? [] : columns;
}

export function tableColumns(board: Leaderboard): Column[] {
  const column = (heading: string, isNumber: boolean, cell: (of: Standing) => string): Column => ({
    heading: plain(heading),
    isNumber,
    cells: board.standings.map((standing) => plain(cell(standing))),
  });
  const each = shownColumns(board).map((name) =>
    column(name, true, ({ scores, games }) => {
      const hasFailed = games.some((game) => game.error && columnOf(game) === name);
      return hasFailed ? `${figure(scores[name])} (failed)` : figure(scores[name]);
    }),
  );
  const mean = column("Mean", true, ({ total, games }) => figure(total / (games.length || 1)));
  return [
    column("Rank", true, ({ rank }) => String(rank)),
    column("Identifier", false, ({ identifier }) => identifier),
    column("Timestamp", false, ({ timestamp }) => timestamp?.replace(/\.\d+Z$/, "Z") ?? "-"),
    ...(each.length > 0 ? each : [mean]),
    column("Total", true, ({ total }) => figure(total)),
    column("ms/move", true, ({ msPerMove }) => msPerMove.toFixed(2)),
    column("Faults", true, ({ faults }) => figure(faults)),
  ];
}

/** A sentence for each kind of fault of each bot, and for an interruption. */
export function notes({ standings, played, planned }: Leaderboard): string[] {
  const lines = standings.flatMap(({ identifier, games }) =>
    [
      note(games, "firstLostMove", (lost) => `lost ${count(movesIn(lost), "move")}`),
      note(games, "firstStrayLine", (noisy) => `printed ${count(straysIn(noisy), "stray line")}`),
      note(games, "forfeit", (lost) => `forfeited ${count(lost.length, "game")}`),
      note(games, "error", (lost) => `met an error in the rules in ${count(lost.length, "game")}`),
    ].flatMap((text) => (text ? `${plain(identifier)} ${text}` : [])),
  );
  if (played < planned) lines.push(`Interrupted after ${played} of ${count(planned, "game")}.`);
  return lines;
}

function note(
  games: readonly GameResult[],
  field: "firstLostMove" | "firstStrayLine" | "forfeit" | "error",
  what: (games: readonly GameResult[]) => string,
): string | undefined {
  const spoilt = games.filter((game) => game[field]);
  const [first] = spoilt;
  return first && `${what(spoilt)}; first on ${plain(columnOf(first))}, ${first[field]}`;
}

function straysIn(games: readonly GameResult[]): number {
  return games.reduce((total, { strayLines = 0 }) => total + strayLines, 0);
}

function movesIn(games: readonly GameResult[]): number {
  return games.reduce((total, { lostMoves }) => total + lostMoves, 0);
}
