import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { GameSource } from "@cosmic/arena";
import { originCheck, PROTOCOL_VERSION } from "@cosmic/net/internal";
import { attachRelay } from "@cosmic/net/relay";
import proxyAddress from "proxy-addr";
import { Allowance } from "./allowance.ts";
import { Gate } from "./http/gate.ts";
import { routesOf } from "./http/routes.ts";
import { HOST_LIMITS, type HostLimits } from "./limits.ts";
import { type Log, type LogEntry, printEntry } from "./log.ts";
import { openParts } from "./parts.ts";

/** What {@link attachHost} takes. */
export interface HostOptions {
  /** The path of the game's `.ts` or `.js` module. It is loaded in worker threads. */
  readonly game: GameSource;
  /** The folder for the game's SQLite file. Defaults to `cosmic-data`. */
  readonly data?: string | undefined;
  /** The URL of a PostgreSQL database, to use in place of SQLite. Several hosts may share one. */
  readonly database?: string | undefined;
  /** What the routes and `rooms/` are under. Defaults to `/`. */
  readonly path?: string | undefined;
  /**
   * The origins of the pages that may connect, or `*` for any. By default a page must be on the
   * visitor's own computer or on this host. Programs send no origin, and always may.
   */
  readonly origins?: readonly string[] | undefined;
  /** The addresses or subnets of proxies whose `X-Forwarded-For` is believed. Defaults to loopback. */
  readonly proxies?: readonly string[] | undefined;
  /** Limits to use in place of those in {@link HOST_LIMITS}. */
  readonly limits?: Partial<HostLimits> | undefined;
  /** Takes each entry of the log. By default each is a line on standard error. */
  readonly log?: ((entry: LogEntry) => void) | undefined;
}

/** A host that is taking connections. */
export interface RunningHost {
  /** How many rooms are in memory, and how many peers are connected. */
  readonly load: { readonly rooms: number; readonly connections: number };
  /** Finishes its writes and frees its rooms. Its peers reconnect to whichever host answers next. */
  close(): Promise<void>;
}

/**
 * Adds a game's rooms, matches and scores to an HTTP server. Other paths go to the request listeners
 * that the server has by then.
 * @example await attachHost(server, { game: "src/game.ts", path: "/game/" });
 */
export async function attachHost(server: Server, options: HostOptions): Promise<RunningHost> {
  const { origins, proxies = ["loopback"], log: print = printEntry } = options;
  const prefix = `/${options.path ?? ""}/`.replace(/\/+/g, "/");
  const limits = { ...HOST_LIMITS, ...options.limits };
  const log: Log = (level, message, details = {}) => print({ level, message, details });
  const isAllowed = originCheck(origins);
  const isProxy = proxyAddress.compile([...proxies]);
  const addressOf = (request: IncomingMessage): string => proxyAddress(request, isProxy);

  const roomsAt = `${prefix}rooms/`;
  const parts = await openParts(options, { limits, log, roomsAt });
  const { referee } = parts;
  const relay = attachRelay(server, { path: roomsAt, origins, limits, referee, addressOf });
  const health = async (): Promise<{ status: string }> => {
    const status = (await parts.leases.isWritable()) ? "ok" : "cannot write to the database";
    const report = { status, game, version, protocol: PROTOCOL_VERSION, ...relay.load };
    return report;
  };
  const gate = new Gate({
    prefix,
    routes: routesOf({ ...parts, limits, health, addressOf }),
    requests: new Allowance(limits.requestsAMinute, "requests"),
    log,
    isAllowed: ({ headers }) => isAllowed(headers),
    addressOf,
  });
  const stopServing = serveFirst(server, gate);

  const { game, version } = parts.facts.terms;
  log("info", "host started", {
    game,
    version,
    storage: options.database ? "PostgreSQL" : "SQLite",
  });

  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    stopServing();
    await Promise.all([relay.close(), gate.finished()]);
    await parts.close();
    log("info", "host stopped");
  };
  return {
    get load() {
      return relay.load;
    },
    close: () => {
      closing ??= close();
      return closing;
    },
  };
}

/** Node calls every listener, and two cannot both answer, so the others are called from here. */
function serveFirst(server: Server, gate: Gate): () => void {
  const others = server.listeners("request");
  let isServing = true;
  server.removeAllListeners("request");
  server.on("request", (request: IncomingMessage, response: ServerResponse) => {
    if (isServing && gate.handle(request, response)) return;
    for (const listener of others) listener.call(server, request, response);
    if (others.length + server.listenerCount("request") === 1) response.writeHead(404).end();
  });
  return () => {
    isServing = false;
  };
}
