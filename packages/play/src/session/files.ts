import { loadWorld } from "@cosmic/core";
import { LIMITS, readHeader } from "@cosmic/state";
import { isOnTheMenu } from "../activities/menu-setups.ts";
import { extrasIn } from "../storage/file-extras.ts";
import { playOnFrom } from "./continuing.ts";
import { watchReplay } from "./replays.ts";
import type { Entrance, Session } from "./session.ts";

/** A file that the player has chosen. */
export interface PickedFile {
  readonly name: string;
  /** Rejects if it is larger than `maxBytes`, or cannot be read. */
  read(maxBytes: number): Promise<string>;
}

/**
 * Plays on from the text of a save, or shows a replay.
 * @throws a `StateError` if the text is refused. Nothing has then changed.
 */
export function openText(session: Session, text: string, entrance: Entrance): void {
  if (session.room?.isMatchOn) throw new Error(session.words.leaveRoomFirst);
  if (readHeader(text).type === "replay") {
    watchReplay(session, text);
    return;
  }
  const world = loadWorld(session.game, text);
  // However often a file is opened, it is one saved game.
  const id = world.hash();
  const origin = {
    ...extrasIn(text),
    id,
    name: session.stores.games.autosaveOf(id),
    isRanked: false,
    isFromFile: !isOnTheMenu(session.next, world),
  };
  playOnFrom(session, world, origin, world.rate === "turns" ? "playing" : entrance);
}

/**
 * Opens a save, a replay, or else a file for the game's own importer.
 * @throws an error that names the file and the cause. Nothing has then changed.
 */
export async function openFile(session: Session, file: PickedFile): Promise<void> {
  const importer = session.game.menu?.importer;
  try {
    const limit = Math.max(LIMITS.bytes, importer?.maxBytes ?? 0);
    let text = await file.read(limit);
    const isImport = importer && !isSaveOrReplay(text);
    if (isImport && importer.maxBytes) text = await file.read(importer.maxBytes);
    if (session.state.type === "idle") return;
    if (isImport) adopt(session, file.name, importer.read(text));
    // The player's hands are not on the controls yet.
    else openText(session, text, "paused");
  } catch (cause) {
    throw new Error(`${file.name}: ${session.problems.explain(cause)}`, { cause });
  }
}

/** An editor may have put the `format` field anywhere in the file. */
function isSaveOrReplay(text: string): boolean {
  return /^\s*\{/.test(text) && /"format"\s*:\s*"cosmic-/.test(text);
}

/** Offers a file's setup for the next game, once the game has accepted it. */
function adopt(session: Session, fileName: string, setup: object): void {
  if (session.room?.isMatchOn) throw new Error(session.words.leaveRoomFirst);
  session.next.world(session.next.setup(undefined, setup));
  session.next.imported = { fileName, setup };
  session.goHome();
}
