/**
 * A server that runs the game: secrets, stored matches, quick match and leaderboards.
 * @module @cosmic/server
 */

export { attachHost, type HostOptions, type RunningHost } from "./host.ts";
export { HOST_LIMITS, type HostLimits } from "./limits.ts";
export type { LogEntry } from "./log.ts";
export { type HostServer, type ServeHostOptions, serveHost } from "./serve.ts";
