/**
 * The save, replay and key-value formats.
 * @module @cosmic/state
 */

export type { Data, DataRecord } from "./data.ts";
export { type FileHeader, readHeader } from "./header.ts";
export {
  KeyValueReader,
  parseDecimal,
  parseInteger,
  type ValueParser,
  writeKeyValues,
} from "./key-value.ts";
export { LIMITS } from "./limits.ts";
export { keepOldRules, type Migrations } from "./migrations.ts";
export type { Replay } from "./replays.ts";
export type { Ending, SavedFlyer, Seat, Snapshot } from "./snapshot.ts";
export { StateError } from "./state-error.ts";
