/**
 * For Cosmic's own packages. Nothing here is promised to other programs.
 * @module @cosmic/core/internal
 */

export { type Occluder, walls } from "@cosmic/render/internal";
export { describe, Hasher, hashData, isRecord, messageOf } from "@cosmic/state/internal";
export type { SolvedContact } from "./contacts/solved.ts";
export { Retouch } from "./drawing/retouch.ts";
export { having } from "./flyers/flyer.ts";
export {
  colliderOf,
  DRAW_OUTLINE,
  INSPECT,
  PIECES,
  type Pieces,
  SOLVED_CONTACTS,
} from "./flyers/outlines.ts";
export { decideFrom, refuseWorldReads, seesWorld } from "./game/bot.ts";
export { observationOf } from "./game/observation.ts";
export { readProfile } from "./game/profile.ts";
export type { Collider } from "./geometry/collider.ts";
export { readInput } from "./input/read-input.ts";
export { readSeat, SEAT } from "./input/seats.ts";
export { indexing } from "./queries/search-of.ts";
export { ADDED_FIELDS, CODECS, type Codec, type FileFacts } from "./saving/codec.ts";
export { nameEntry } from "./saving/entry-names.ts";
export { expected, Fault, under, validate } from "./saving/fault.ts";
export { readOnlyArrays } from "./saving/resources.ts";
export { ROUNDING } from "./time/timer.ts";
export { hasSecrets, resourcesHash } from "./world/compiled-game.ts";
export { isFor } from "./world/events.ts";
export { LOADED } from "./world/levels.ts";
export { Pause } from "./world/pause.ts";
export { savedSetup, setupIn } from "./world/saved-setup.ts";
export { kindNamed, kindNames, nameOfKind, rehearse } from "./world/updates.ts";
export { BLANKS } from "./world/veil.ts";
