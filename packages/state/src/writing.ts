import type { DataRecord } from "./data.ts";
import type { FileHeader, GameIdentity } from "./header.ts";
import { checkLength, checkSize } from "./limits.ts";
import type { Replay } from "./replays.ts";
import type { Snapshot } from "./snapshot.ts";

/** The version of the save and replay formats that this release writes. */
export const FORMAT_VERSION = 2;

/** Raised when a change to the engine changes results. A replay plays by the one that recorded it. */
export const ENGINE_VERSION = 2;

/** The text of a save file. */
export function writeSave(game: GameIdentity, snapshot: Snapshot): string {
  return printJson(Object.assign(headerFor("save", game), snapshot));
}

/** The text of a replay file. */
export function writeReplay(game: GameIdentity, replay: Replay): string {
  checkLength(replay.inputs);
  return printJson({ ...headerFor("replay", game), ...replay });
}

/** The fields that begin every file. */
function headerFor(type: FileHeader["type"], game: GameIdentity): DataRecord {
  return {
    format: `cosmic-${type}`,
    formatVersion: FORMAT_VERSION,
    game: game.name,
    version: game.version,
  };
}

/** Writes JSON, unless it would be too large to read back. */
function printJson(value: object): string {
  const text = `${JSON.stringify(value)}\n`;
  checkSize(text);
  return text;
}
