import type { Peer } from "@cosmic/net";
import type { Invitation } from "./invitation.ts";
import type { RoomWords } from "./words.ts";

/** What the menus show of a room, and do to it. */
export interface RoomControls {
  readonly peer: Peer;
  readonly invitation: Invitation;
  readonly words: RoomWords;
  /** Whether the seat is kept for a player who goes off to do something else. */
  readonly keepsSeat: boolean;
  /** Whether the player has been in the lobby for long enough to want bots. */
  readonly hasWaited: boolean;
  name: string;
  start(): void;
  /** Tries again for the same seat, and takes it from any other window. */
  rejoin(): void;
  /** Joins as a second player on this machine. */
  joinAsAnother(): void;
  /** Goes to a new room for the same game. */
  renew(): void;
}
