/**
 * The save, replay and key-value formats.
 * @module @cosmic/state
 */

export type { Data, DataRecord } from "./data.ts";
export { Hasher, hashData } from "./hash.ts";
export { type FileHeader, type GameIdentity, readHeader } from "./header.ts";
export {
  KeyValueReader,
  parseDecimal,
  parseInteger,
  type ValueParser,
  writeKeyValues,
} from "./key-value.ts";
export { LIMITS } from "./limits.ts";
export { keepOldRules, type Migrations, type VersionedGame } from "./migrations.ts";
export { type InputRun, type Replay, readReplay } from "./replays.ts";
export { readSave } from "./saves.ts";
export type { Ending, GameStart, ObjectNote, SavedFlyer, Snapshot } from "./snapshot.ts";
export { StateError } from "./state-error.ts";
export { writeReplay, writeSave } from "./writing.ts";
