import type { Peer } from "@cosmic/net";

/** What a host supplies to go into one room. */
export interface Invitation {
  /** What to send to the others. */
  readonly link: string;
  /** The secret that brings this player back to their seat. */
  readonly token: string;
  /** Whether to make the room, if it is not there. */
  readonly create: boolean;
  /** The player's name. By default it is the one that they gave last time, and they can change it. */
  readonly name?: string | undefined;
  /** Keeps a peer connected to the room, and returns a way to hang up. */
  connect(peer: Peer): () => void;
  /** Puts the link on the clipboard. */
  readonly copyLink?: (() => Promise<void>) | undefined;
  onLeave?(): void;
}
