import type { Peer } from "@cosmic/net";

/** Which room to go into. With none named, one is made under a name that nobody could guess. */
export interface Destination extends Pick<Invitation, "findAnother"> {
  readonly room?: string | undefined;
  /** What to play, if this makes the room. */
  readonly setup?: object | undefined;
  /** Whether to make a named room that is not there. */
  readonly create?: boolean;
}

/** What a host supplies to go into one room. */
export interface Invitation {
  /** What the relay knows the room by. */
  readonly room: string;
  /** What to send to the others. */
  readonly link: string;
  /** The secret that brings this machine's player back to their seat. */
  readonly token: string;
  /** Which of this machine's players this window was, if it has been in the room: 0 for the first. */
  readonly twin?: number | undefined;
  /** Whether to make the room, if it is not there. */
  readonly create: boolean;
  /** Whether the match begins as soon as the room is full, as among strangers. */
  readonly autoStart?: boolean | undefined;
  /** Whether a server keeps the room, so that a player can come back to a match of turns any day. */
  readonly isStored?: boolean | undefined;
  /** Given for a quick match. It is called, after leaving, if this room has no seat for the player. */
  readonly findAnother?: (() => void) | undefined;
  /** The player's name. By default it is the one that they gave last time, and they can change it. */
  readonly name?: string | undefined;
  /** Keeps a peer connected to the room, and returns a way to hang up. */
  connect(peer: Peer): () => void;
  /** Puts the link on the clipboard, and says whether it could. */
  copyLink?(): Promise<boolean>;
  /** An invitation to a room that takes the place of this one, which has gone. */
  renew(): Invitation;
  onEnter?(): void;
  onWelcome?(twin: number): void;
  onLeave?(): void;
}
