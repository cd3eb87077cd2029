import type { GameIdentity } from "./header.ts";
import type { Snapshot } from "./snapshot.ts";
import { StateError } from "./state-error.ts";

/**
 * Edits for older files, by the version that each one upgrades from.
 * @example
 * // Version 2 renamed the rocks' `hits`.
 * const migrations: Migrations = {
 *   1(save) {
 *     for (const { kind, fields } of save.flyers) {
 *       if (kind !== "Rock") continue;
 *       fields.damage = fields.hits;
 *       delete fields.hits;
 *     }
 *   },
 * };
 */
export type Migrations = Readonly<Record<number, (save: Snapshot) => void>>;

/**
 * The migration for a version that changed rules and no fields. A game that began earlier goes on
 * under the rules that it began with, which flyers tell from `step.rulesVersion`, and its replays
 * are still checked against their hashes.
 * @example defineGame({ version: 2, migrations: { 1: keepOldRules }, … })
 */
export function keepOldRules(): void {
  // There is nothing to edit: `migrate` knows this function by its identity.
}

/** A game, as far as its files are concerned. */
export interface VersionedGame extends GameIdentity {
  /** How files of older versions are brought up to date. */
  readonly migrations?: Migrations;
}

/** Brings a snapshot up to the game's version, in place. */
export function migrate(snapshot: Snapshot, from: number, game: VersionedGame): Snapshot {
  for (let version = from; version < game.version; version++) {
    const upgrade = game.migrations?.[version];
    if (!upgrade) {
      throw new StateError(`version: ${game.name} has no migration from version ${version}`, {
        reason: "mismatch",
      });
    }
    snapshot.isMigrated = true;
    if (upgrade === keepOldRules) snapshot.rulesVersion ??= version;
    try {
      upgrade(snapshot);
    } catch (cause) {
      throw new StateError(`the migration from version ${version} failed: ${cause}`, {
        cause,
        reason: "mismatch",
      });
    }
  }
  return snapshot;
}

/** Whether a file of some version needs no edit, so that its hashes still describe the world. */
export function keepsFields(from: number, game: VersionedGame): boolean {
  for (let version = from; version < game.version; version++) {
    if (game.migrations?.[version] !== keepOldRules) return false;
  }
  return true;
}
