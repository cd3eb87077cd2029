/**
 * Connects a peer to a relay from Node.
 * @module @cosmic/net/node
 */

import { type ClientOptions, WebSocket } from "ws";
import type { Peer } from "../peer/peer.ts";
import { keepConnected } from "../socket/keep-connected.ts";

/** By default a socket on a dead link keeps the process alive for 30 seconds after it is closed. */
class PromptWebSocket extends WebSocket {
  constructor(url: string) {
    super(url, { closeTimeout: 1000 } as ClientOptions);
  }
}

/**
 * Keeps a peer connected to a room, such as `ws://127.0.0.1:4174/friday`, until it leaves or fails.
 * @returns A function that hangs up without leaving, so that the seat is held for the same token.
 */
export function connect(peer: Peer, room: string): () => void {
  return keepConnected(peer.link, room, PromptWebSocket);
}
