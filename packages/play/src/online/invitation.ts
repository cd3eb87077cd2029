import type { Peer } from "@cosmic/net";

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
