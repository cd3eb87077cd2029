import { loadWorld, Recorder } from "@cosmic/core";
import { LIMITS, readHeader, StateError } from "@cosmic/state";
import * as v from "valibot";
import { LocalGame } from "./activities/local-game.ts";
import { messageOf } from "./phrases.ts";
import type { PickedFile } from "./ports.ts";
import { watchReplay } from "./replays.ts";
import type { Entrance, Session } from "./session.ts";

const seating = v.object({ seats: v.optional(v.array(v.string()), []) });

/** A save file that also says who has each seat. Readers that know nothing of seats pass over it. */
export function withSeats(save: string, seats: readonly string[]): string {
  return `${JSON.stringify({ ...JSON.parse(save), seats })}\n`;
}

/**
 * Plays on from the text of a save, or shows a replay.
 * @throws {@link StateError} if the text is refused. Nothing has then changed.
 */
export function openText(session: Session, text: string, entrance: Entrance): void {
  if (readHeader(text).type === "replay") {
    watchReplay(session, text);
    return;
  }
  const recorder = new Recorder(loadWorld(session.game, text));
  const { success, output } = v.safeParse(seating, JSON.parse(text.trim()));
  if (!success) throw new StateError("seats: expected a list of names");
  const match = new LocalGame(session, recorder, { seats: output.seats, isFromFile: true });
  session.play(match, recorder.world.rate === "turns" ? "playing" : entrance);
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
    throw new Error(`${file.name}: ${messageOf(cause)}`, { cause });
  }
}

/** An editor may have put the `format` field anywhere in the file. */
function isSaveOrReplay(text: string): boolean {
  return /^\s*\{/.test(text) && /"format"\s*:\s*"cosmic-/.test(text);
}

/** Offers a file's setup for the next game, once the game has accepted it. */
function adopt(session: Session, fileName: string, setup: object): void {
  session.next.world(session.next.setup(undefined, setup));
  session.next.imported = { fileName, setup };
  session.goHome();
}
