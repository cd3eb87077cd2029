import type { IncomingMessage } from "node:http";
import type { Server } from "node:net";
import type { Duplex } from "node:stream";
import { type ServerOptions, WebSocket, WebSocketServer } from "ws";
import { malformed } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import { tooLarge } from "./client.ts";
import type { RelayLimits } from "./limits.ts";
import { originCheck } from "./origins.ts";
import type { Referee } from "./referee.ts";
import { Relay } from "./relay.ts";

// In milliseconds.
const TICK_EVERY = 25;
const CLOSE_WITHIN = 2000;

const POLICY_VIOLATION = 1008;
const MESSAGE_TOO_BIG = 1009;

/** What {@link attachRelay} takes. */
export interface AttachOptions {
  /** Rooms are the paths that begin with this. Defaults to `/`. */
  readonly path?: string;
  /**
   * The origins of the pages that may connect, or `*` for any. By default a page must be on the
   * visitor's own computer or on the relay's host. Programs send no origin, and always may.
   */
  readonly origins?: readonly string[];
  /** Limits to use in place of those in {@link RELAY_LIMITS}. */
  readonly limits?: Partial<RelayLimits>;
  /** @internal */
  readonly referee?: Referee;
  /** @internal */
  addressOf?(request: IncomingMessage): string;
}

/** A relay that is taking connections. */
export interface RunningRelay {
  /** How many rooms and connections there are. */
  readonly load: Relay["load"];
  /** Tells every peer that the relay is shutting down, and waits for their sockets to close. */
  close(): Promise<void>;
}

/**
 * Adds a relay to an HTTP server that you already have. Other paths' upgrades are left to others.
 * @example attachRelay(server, { path: "/relay/" })
 */
export function attachRelay(server: Server, options: AttachOptions = {}): RunningRelay {
  const { path: prefix = "/", origins, limits, referee } = options;
  const isAllowed = originCheck(origins);
  const relay = new Relay({ limits, referee });
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: relay.limits.messageBytes,
    closeTimeout: CLOSE_WITHIN,
    WebSocket: explainingSize(relay.limits),
  } as ServerOptions);

  const upgrade = (request: IncomingMessage, stream: Duplex, head: Buffer): void => {
    const [path = ""] = (request.url ?? "").split("?");
    if (!path.startsWith(prefix)) {
      if (server.listenerCount("upgrade") === 1) stream.destroy();
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = relay.accept(path, socket, options.addressOf?.(request));
      // A page cannot read why an upgrade was refused, so it is accepted and then told.
      if (!isAllowed(request.headers)) {
        connection.refuse(
          new OnlineError("origin", "This relay does not serve games on this site."),
        );
      }
      socket.on("message", (data, isBinary) => {
        if (isBinary) connection.refuse(malformed("expected text"));
        else connection.received(data.toString());
      });
      checkPulse(socket, relay.limits.silentSeconds);
      socket.on("close", connection.closed);
      // After an error, ws closes the socket itself with the fitting code.
      socket.on("error", () => {});
    });
  };

  const timer = setInterval(() => relay.tick(), TICK_EVERY).unref();
  server.on("upgrade", upgrade);
  return {
    get load() {
      return relay.load;
    },
    async close() {
      server.off("upgrade", upgrade);
      clearInterval(timer);
      relay.close();
      await new Promise((resolve) => sockets.close(resolve));
    },
  };
}

/**
 * Browsers answer these pings even in a hidden tab, and a client that is not reading cannot. Each
 * socket keeps its own time, since pinging thousands at once would stall every room.
 */
function checkPulse(socket: WebSocket, seconds: number): void {
  let hasAnswered = true;
  const ping = (): void => {
    // No reason is sent first: a peer that was only cut off should come back, not give up.
    if (!hasAnswered) socket.close(POLICY_VIOLATION, "silent");
    hasAnswered = false;
    socket.ping();
  };
  const timer = setInterval(ping, 1000 * seconds).unref();
  socket.on("close", () => clearInterval(timer));
  socket.on("pong", () => {
    hasAnswered = true;
  });
}

/** ws refuses a large message by its header, unread, but with a bare code. This adds the words. */
function explainingSize(limits: RelayLimits): typeof WebSocket {
  return class extends WebSocket {
    override close(code?: number, reason?: string | Buffer): void {
      if (code !== MESSAGE_TOO_BIG || this.readyState !== WebSocket.OPEN) {
        super.close(code, reason);
        return;
      }
      const failure = tooLarge(limits);
      this.send(JSON.stringify(["closed", failure.reason, failure.message]));
      super.close(code, failure.reason);
    }
  } as typeof WebSocket;
}
