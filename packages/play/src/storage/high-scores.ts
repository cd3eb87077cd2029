import type { World } from "@cosmic/core";
import { isRecord } from "@cosmic/core/internal";
import type { DataRecord } from "@cosmic/state";
import { hashData } from "@cosmic/state/internal";
import * as v from "valibot";
import { type Records, readerOf } from "./records.ts";
import { type Contest, earlierHashes, isSameSetup, tableSetupOf } from "./score-setups.ts";

const PLACES = 10;
const PREFIX = "scores:v2:";
/** Earlier releases' tables are only ever read. */
const EARLIER_PREFIX = "scores:";

export interface HighScore {
  readonly score: number;
  /** When it was set, in milliseconds since 1970. */
  readonly date: number;
  /** The game's id and the player who scored it, from 0. The first release stored neither. */
  readonly game?: string | undefined;
  readonly player?: number | undefined;
}

const finite = v.custom<number>(Number.isFinite);
const rows = v.array(
  v.looseObject({
    score: finite,
    date: finite,
    game: v.optional(v.string()),
    player: v.optional(finite),
  }),
);
const readRows = readerOf<HighScore[]>(rows);
const readTable = readerOf(
  v.looseObject({
    version: v.number(),
    setup: v.custom<DataRecord>(isRecord),
    changed: v.array(v.string()),
    rows,
  }),
);

/** The best scores, in a table for each setup: an easy game does not compete with a hard one. */
export class HighScores {
  constructor(readonly records: Records) {}

  /** The table that a world competes in, best first. Each build of the game may hold a part. */
  table({ game, setup }: World): HighScore[] {
    const changes = [{}, ...(game.menu?.sharesScoresWith?.(setup) ?? [])];
    const contests = changes.map((change) => ({ game, setup: { ...setup, ...change } }));
    return best(contests.flatMap((each) => [...this.#rows(each), ...this.#earlierRows(each)]));
  }

  /** Enters one game's scores. A game that is finished again keeps its better one. */
  enter(world: World, entries: readonly HighScore[]): void {
    if (entries.length === 0) return;
    const setup = tableSetupOf(world);
    const name = PREFIX + hashData([setup.version, setup.setup]);
    const rows = best([...this.table(world), ...entries]);
    this.records.write(name, { ...this.records.read(name, readTable), ...setup, rows });
  }

  #rows(contest: Contest): HighScore[] {
    const { records } = this;
    const setup = tableSetupOf(contest);
    return records.names(PREFIX).flatMap((name) => {
      const table = records.read(name, readTable);
      return table && isSameSetup(contest.game, table, setup) ? table.rows : [];
    });
  }

  #earlierRows(contest: Contest): HighScore[] {
    const { records } = this;
    const stored = new Set(
      records.names(EARLIER_PREFIX).filter((name) => !name.startsWith(PREFIX)),
    );
    if (stored.size === 0) return [];
    const names = [...earlierHashes(contest)].map((hash) => EARLIER_PREFIX + hash);
    return names.flatMap((name) => (stored.has(name) && records.read(name, readRows)) || []);
  }
}

/** The highest rows, with one for each player of a game. */
function best(rows: readonly HighScore[]): HighScore[] {
  const sorted = rows.toSorted((one, other) => other.score - one.score || one.date - other.date);
  const keys = sorted.map(({ game, player, date, score }) =>
    game ? `${game} ${player}` : `${date} ${score}`,
  );
  return sorted.filter((_, at) => keys.indexOf(keys[at] ?? "") === at).slice(0, PLACES);
}

/** Each contestant's score, or none in a game that keeps none. */
export function scoresOf(world: World): number[] {
  const { game, setup, players } = world;
  const length = game.score ? (game.menu?.contestants?.(setup) ?? players) : 0;
  return Array.from({ length }, (_, player) => world.score(player));
}
