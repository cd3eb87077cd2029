/**
 * The relay: a WebSocket server that settles the inputs of any game, and never runs one.
 * @module @cosmic/net/relay
 */

export { type AttachOptions, attachRelay, type RunningRelay } from "./attach.ts";
export type { RelaySocket } from "./client.ts";
export { RELAY_LIMITS, type RelayLimits } from "./limits.ts";
export { Relay, type RelayConnection, type RelayOptions } from "./relay.ts";
export { type RelayServer, type ServeOptions, serveRelay } from "./serve.ts";
