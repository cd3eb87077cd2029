import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PROTOCOL_VERSION } from "../protocol/fields.ts";
import { type AttachOptions, attachRelay, type RunningRelay } from "./attach.ts";

const LOOPBACK = "127.0.0.1";

/** What {@link serveRelay} takes. */
export interface ServeOptions extends Pick<AttachOptions, "origins" | "limits"> {
  /** Defaults to 4174. With 0, any free port is taken. */
  readonly port?: number;
  /** The address to listen on. Defaults to loopback. */
  readonly host?: string;
}

/** A relay on a port of its own. */
export interface RelayServer extends RunningRelay {
  /** Its address, such as `ws://127.0.0.1:4174`. A room is any path under it. */
  readonly url: string;
}

/**
 * Starts a relay, with a health check at `/health`.
 * @example const relay = await serveRelay({ port: 0 });
 */
export async function serveRelay(options: ServeOptions = {}): Promise<RelayServer> {
  const { port = 4174, host, origins, limits } = options;
  const server = createServer((request, response) => {
    if (request.url?.split("?")[0] === "/health") {
      response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" });
      response.end(JSON.stringify({ status: "ok", protocol: PROTOCOL_VERSION, ...relay.load }));
    } else {
      response.writeHead(426, { "content-type": "text/plain", upgrade: "websocket" });
      response.end("This is a Cosmic relay. Rooms take WebSockets, and /health says how it is.\n");
    }
  });
  const relay = attachRelay(server, { origins, limits });
  // Node takes an empty host, as from a variable that is not set, to mean every address.
  await once(server.listen(port, host || LOOPBACK), "listening").catch(async (error) => {
    await relay.close();
    throw error;
  });
  const { address, family, port: taken } = server.address() as AddressInfo;
  return {
    url: `ws://${family === "IPv6" ? `[${address}]` : address}:${taken}`,
    get load() {
      return relay.load;
    },
    async close() {
      server.close();
      await relay.close();
      server.closeAllConnections();
    },
  };
}
