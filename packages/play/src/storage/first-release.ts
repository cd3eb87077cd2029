import { hashData } from "@cosmic/state/internal";
import * as v from "valibot";
import { readerOf } from "./records.ts";
import { autosaveName, type GameRecord } from "./saved-games.ts";
import type { Stores } from "./stores.ts";

const readSeating = readerOf(v.object({ seats: v.array(v.string()), isRanked: v.boolean() }));

/** Turns the first release's one saved game, `save` with its `seating`, into a record. */
export function adoptOldSave(
  { games, finished, settings }: Stores,
  describe: (save: string, seats: readonly string[]) => string,
): void {
  const { storage } = games.records;
  const save = storage.read("save");
  if (save === undefined) return;
  // Every tab gives it the same id, so that it is one game however many of them adopt it.
  const id = hashData(save);
  const { seats = [], isRanked = false } = settings.records.read("seating", readSeating) ?? {};
  const record: GameRecord = {
    id,
    seats,
    isRanked,
    isFromFile: !isRanked,
    log: [],
    changes: {},
    description: describe(save, seats),
    date: games.clock.date(),
    save,
  };
  if (finished.has(id) || games.find(autosaveName(id))) storage.write("save", undefined);
  else if (!games.records.move("save", autosaveName(id), JSON.stringify(record))) return;
  // Drafts shared their seating with the game that was kept for good.
  if (storage === settings.records.storage) storage.write("seating", undefined);
}
