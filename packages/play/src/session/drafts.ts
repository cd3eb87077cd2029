import { type Game, loadWorld, type World } from "@cosmic/core";
import { messageOf } from "@cosmic/core/internal";
import type { Snapshot } from "@cosmic/state";
import * as v from "valibot";
import { readerOf } from "../storage/records.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import type { Session } from "./session.ts";

const BEFORE_EDIT = "before-edit";
const readBeforeEdit = readerOf(
  v.object({ id: v.string(), save: v.string(), isTrimmed: v.boolean() }),
);

/**
 * The world of an author's play-test under the edited rules, and what to tell them. The save from
 * before the last edit is kept, since later ones may hold what undoing that edit takes away.
 * @throws if no world fits. Nothing has then changed, so undoing the edit brings it back.
 */
export function loadDraft(session: Session, { id, save }: SavedGame): [World, news: string] {
  const { game, words } = session;
  const { records } = session.stores.games;
  const stored = records.read(BEFORE_EDIT, readBeforeEdit);
  const before = stored?.id === id ? stored : undefined;
  const earlier = before && loadIfItFits(game, before.save);
  if (earlier && before.isTrimmed) {
    records.storage.write(BEFORE_EDIT, undefined);
    return [earlier, words.worldBeforeEdit];
  }
  try {
    const [trimmed, gone] = withoutRemovedFields(game, save);
    const world = loadWorld(game, trimmed);
    records.write(BEFORE_EDIT, { id, save, isTrimmed: gone.length > 0 });
    return [world, gone.length > 0 ? words.keptWorldWithout(gone) : words.keptWorld];
  } catch (cause) {
    if (earlier) return [earlier, words.worldBeforeEdit];
    throw new Error(words.worldNoLongerFits(messageOf(cause)), { cause });
  }
}

function loadIfItFits(game: Game, save: string): World | undefined {
  try {
    return loadWorld(game, save);
  } catch {
    return undefined;
  }
}

/** A save without the fields that its flyers' classes no longer have, and those fields' names. */
function withoutRemovedFields(game: Game, save: string): [save: string, gone: string[]] {
  const file: Snapshot & { version: number } = JSON.parse(save);
  // The author's migration is about to be tried, and needs the old fields.
  if (file.version !== game.version) return [save, []];
  const gone: string[] = [];
  for (const [kind, layout] of Object.entries(file.layouts ?? {})) {
    const Kind = game.kinds[kind];
    if (!Kind) continue;
    const sample = new Kind();
    for (const entry of [...layout]) {
      const field = typeof entry === "string" ? entry : String(entry[0]);
      if (field in sample) continue;
      layout.splice(layout.indexOf(entry), 1);
      for (const flyer of file.flyers) if (flyer.kind === kind) delete flyer.fields[field];
      gone.push(`${kind}.${field}`);
    }
  }
  return [JSON.stringify(file), gone];
}
