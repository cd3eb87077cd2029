/**
 * For Cosmic's own packages. Nothing here is promised to other programs.
 * @module @cosmic/state/internal
 */

export { describe, isRecord, messageOf } from "./data.ts";
export { Hasher, hashData } from "./hash.ts";
export type { Layout, Layouts } from "./layouts.ts";
export { migrate } from "./migrations.ts";
export { type InputRun, readReplay, type Seating } from "./replays.ts";
export { readSave } from "./saves.ts";
export type { GameStart, ObjectNote, Veil } from "./snapshot.ts";
export { MIGRATION_CURE } from "./state-error.ts";
export { ENGINE_VERSION, writeReplay, writeSave } from "./writing.ts";
