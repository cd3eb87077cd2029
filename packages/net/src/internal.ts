/**
 * For sibling packages only. Nothing here is promised to stay.
 * @module @cosmic/net/internal
 */

export { startWorld, termsOf } from "./peer/terms.ts";
export { packEvent } from "./protocol/events.ts";
export { cleanName, PROTOCOL_VERSION, type WireSeat } from "./protocol/fields.ts";
export { type MatchMessage, malformed, type RelayMessage } from "./protocol/messages.ts";
export {
  MOST_REFEREED_STEPS_A_SECOND,
  type Move,
  REFEREED_PING_EVERY,
  type RefereeNews,
  readMove,
  type Sight,
} from "./protocol/refereed.ts";
export { notesOf, type Row, VACANT } from "./protocol/row.ts";
export type { Checkpoint } from "./relay/checkpoints.ts";
export { type MatchStorage, RelayMatch } from "./relay/match.ts";
export type { Member } from "./relay/member.ts";
export { originCheck } from "./relay/origins.ts";
export type { MatchStart, Referee, RoomMatch, StoredRoom, Table } from "./relay/referee.ts";
export type { RoomState } from "./relay/room-state.ts";
export { checkSameGame } from "./relay/same-game.ts";
export { Settler } from "./relay/settler.ts";
export { deciders, onlyPicksCount } from "./rollback/deciders.ts";
export { InputCodec } from "./rollback/input-codec.ts";
export { packSave, unpackSave } from "./rollback/packed-save.ts";
export { RowReader } from "./rollback/row-reader.ts";
export { seatOf } from "./rollback/seats.ts";
export { withVacantPicks } from "./rollback/vacant-seats.ts";
