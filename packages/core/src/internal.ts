/**
 * For Cosmic's own packages. Nothing here is promised to other programs.
 * @module @cosmic/core/internal
 */

export { describe, Hasher, isRecord, messageOf } from "@cosmic/state/internal";
export { decideFrom, refuseWorldReads, seesWorld } from "./game/bot.ts";
export { observationOf } from "./game/observation.ts";
export { readProfile } from "./game/profile.ts";
export { readInput } from "./input/read-input.ts";
export { readSeat, SEAT } from "./input/seats.ts";
export { ADDED_FIELDS, CODECS, type Codec, type FileFacts } from "./saving/codec.ts";
export { nameEntry } from "./saving/entry-names.ts";
export { expected, Fault, under } from "./saving/fault.ts";
export { resourcesHash } from "./world/compiled-game.ts";
export { isFor } from "./world/events.ts";
export { kindNamed, LOADED, nameOfKind, rehearse } from "./world/updates.ts";
