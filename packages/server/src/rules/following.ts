import { type Game, loadWorld } from "@cosmic/core";
import type { RoomTerms } from "@cosmic/net";
import {
  type Checkpoint,
  type MatchStart,
  packSave,
  type Row,
  RowReader,
} from "@cosmic/net/internal";
import { openingWorld } from "./facts.ts";

// A match in real time. Its peers run it, and the server keeps a save some way behind them.

export function firstSave(game: Game, terms: RoomTerms, start: MatchStart): string {
  return openingWorld(game, terms, start).save();
}

/** The save after some more steps. */
export function follow(game: Game, save: string, rows: readonly Row[]): string {
  const world = loadWorld(game, save);
  const reader = new RowReader(game);
  for (const row of rows) world.step(...reader.inputs(world, row));
  return world.save();
}

/** A save as peers are sent it. At step 0 they need none, since they have the seed. */
export function checkpointOf(game: Game, save: string): Checkpoint | undefined {
  const world = loadWorld(game, save);
  return world.steps > 0
    ? { step: world.steps, hash: world.hash(), text: packSave(world) }
    : undefined;
}
