/**
 * Online play for any game: rollback and its wire protocol, with no input or output.
 * @module @cosmic/net
 */

export type { Link } from "./peer/link.ts";
export type { OnlineMatch } from "./peer/match.ts";
export type { PeerOptions } from "./peer/options.ts";
export { Peer, type PeerStatus } from "./peer/peer.ts";
export type { RoomSeat, RoomTerms } from "./protocol/fields.ts";
export { type FailureReason, OnlineError } from "./protocol/online-error.ts";
