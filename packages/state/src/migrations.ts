import type { GameIdentity } from "./header.ts";
import type { Snapshot } from "./snapshot.ts";
import { StateError } from "./state-error.ts";

/**
 * Edits for older files, by the version that each one upgrades from.
 * @example
 * // Version 2 gave rocks a `hits` field.
 * const migrations: Migrations = {
 *   1(save) {
 *     for (const flyer of save.flyers) if (flyer.kind === "Rock") flyer.fields.hits = 0;
 *   },
 * };
 */
export type Migrations = Readonly<Record<number, (save: Snapshot) => void>>;

/** A game, as far as its files are concerned. */
export interface VersionedGame extends GameIdentity {
  readonly migrations?: Migrations;
}

/** Brings a snapshot up to the game's version, in place. */
export function migrate(snapshot: Snapshot, from: number, game: VersionedGame): Snapshot {
  for (let version = from; version < game.version; version++) {
    const upgrade = game.migrations?.[version];
    if (!upgrade) {
      throw new StateError(`version: ${game.name} has no migration from version ${version}`);
    }
    try {
      upgrade(snapshot);
    } catch (cause) {
      throw new StateError(`the migration from version ${version} failed: ${cause}`, { cause });
    }
  }
  return snapshot;
}
