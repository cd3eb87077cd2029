/**
 * Connects a peer to a relay from a browser.
 * @module @cosmic/net/browser
 */

import type { Peer } from "../peer/peer.ts";
import { keepConnected } from "../socket/keep-connected.ts";

/**
 * Keeps a peer connected to a room, such as `wss://example.com/relay/friday`, until it leaves or fails.
 * @returns A function that hangs up without leaving, so that the seat is held for the same token.
 */
export function connect(peer: Peer, room: string): () => void {
  return keepConnected(peer.link, room, WebSocket);
}
