import type { World } from "@cosmic/core";
import { hashData } from "@cosmic/state";
import * as v from "valibot";
import { type Records, readerOf } from "./records.ts";

const PLACES = 10;

export interface HighScore {
  readonly score: number;
  /** When it was set, in milliseconds since 1970. */
  readonly date: number;
  /** The game's id and the player who scored it, from 0. The first release stored neither. */
  readonly game?: string | undefined;
  readonly player?: number | undefined;
}

const finite = v.custom<number>(Number.isFinite);
const read = readerOf<HighScore[]>(
  v.array(
    v.object({
      score: finite,
      date: finite,
      game: v.optional(v.string()),
      player: v.optional(finite),
    }),
  ),
);

/** The best scores, in a table for each setup: an easy game does not compete with a hard one. */
export class HighScores {
  constructor(readonly records: Records) {}

  /** The table that a world competes in, best first. */
  table(world: World): HighScore[] {
    return this.records.read(nameFor(world), read) ?? [];
  }

  /** Enters one game's scores, unless the table already has that game. */
  enter(world: World, entries: readonly HighScore[]): void {
    const before = this.table(world);
    if (entries.length === 0 || before.some(({ game }) => game === entries[0]?.game)) return;
    const table = [...before, ...entries].sort((one, other) => other.score - one.score);
    this.records.write(nameFor(world), table.slice(0, PLACES));
  }
}

/** Each contestant's score, or none in a game that keeps none. */
export function scoresOf(world: World): number[] {
  const { game, setup, players } = world;
  const length = game.score ? (game.menu?.contestants?.(setup) ?? players) : 0;
  return Array.from({ length }, (_, player) => world.score(player));
}

/** A profile changes from one game to the next, so it does not choose the table. */
function nameFor({ game, setup }: World): string {
  return `scores:${hashData(JSON.stringify(game.profile ? { ...setup, profile: undefined } : setup))}`;
}
