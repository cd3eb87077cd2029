import { check, openFile } from "./header.ts";
import { checkLayouts, inferLayouts } from "./layouts.ts";
import { migrate, type VersionedGame } from "./migrations.ts";
import { type Snapshot, snapshotSchema } from "./snapshot.ts";

/**
 * Reads a save, migrated to the game's version. The flyers' own fields are for core to check.
 * @throws {@link StateError} with the place and the cause.
 */
export function readSave(game: VersionedGame, text: string): Snapshot {
  const { body, version } = openFile(text, "save", game);
  const snapshot = check(snapshotSchema(), body);
  checkLayouts(snapshot.flyers, snapshot.layouts ?? inferLayouts(snapshot.flyers));
  return migrate(snapshot, version, game);
}
