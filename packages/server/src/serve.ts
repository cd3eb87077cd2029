import { once } from "node:events";
import { stat } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { isAbsolute, relative, sep } from "node:path";
import sirv from "sirv";
import { attachHost, type HostOptions, type RunningHost } from "./host.ts";

const LOOPBACK = "127.0.0.1";
/** A path through a name that begins with a dot, such as `.env` or `.git`, however it is spelt. */
const HIDDEN = /([/\\]|%2f|%5c)(\.|%2e)(?!well-known\/)/i;

// In milliseconds.
const REQUEST_WITHIN = 60_000;
const FINISH_WITHIN = 15_000;

/** What {@link serveHost} takes. */
export interface ServeHostOptions extends Omit<HostOptions, "path"> {
  /** Defaults to 4175. With 0, any free port is taken. */
  readonly port?: number | undefined;
  /** The address to listen on. Defaults to loopback. */
  readonly host?: string | undefined;
  /** The folder of the game's built page. All of it is public. */
  readonly site?: string | undefined;
}

/** A host on a port of its own. */
export interface HostServer extends RunningHost {
  /** Its address, such as `http://127.0.0.1:4175`. */
  readonly url: string;
}

/**
 * Starts a host, as `cosmic host` does.
 * @example const host = await serveHost({ game: "src/game.ts", site: "dist" });
 */
export async function serveHost(options: ServeHostOptions): Promise<HostServer> {
  const server = createServer({ requestTimeout: REQUEST_WITHIN }, await siteOf(options));
  const host = await attachHost(server, options);
  // Node takes an empty host, as from a variable that is not set, to mean every address.
  server.listen(options.port ?? 4175, options.host || LOOPBACK);
  await once(server, "listening").catch(async (error) => {
    await host.close();
    throw error;
  });
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === "IPv6" ? `[${address}]` : address}:${port}`,
    get load() {
      return host.load;
    },
    async close() {
      server.close();
      // An upload that has stalled must not hold up a deploy.
      const timer = setTimeout(() => server.closeAllConnections(), FINISH_WITHIN);
      await host.close();
      clearTimeout(timer);
      server.closeAllConnections();
    },
  };
}

async function siteOf({
  site,
  data = "cosmic-data",
  database,
}: ServeHostOptions): Promise<RequestListener> {
  if (site === undefined) {
    return (_, response) => {
      response.writeHead(404, { "content-type": "text/plain" });
      response.end(
        "This Cosmic host serves no page. Rooms are under /rooms/, and /health says how it is.\n",
      );
    };
  }
  if (!(await stat(site).catch(() => undefined))?.isDirectory()) {
    throw new Error(`the site ${site} is not a folder; build the page first`);
  }
  const way = relative(site, data);
  if (!database && way.split(sep)[0] !== ".." && !isAbsolute(way)) {
    throw new Error(`the data folder ${data} is inside the site, where anyone could download it`);
  }
  // With `dev`, files are looked up when they are asked for, so the page can be built again meanwhile.
  const files = sirv(site, { dev: true, etag: true });
  return (request, response) => {
    if (HIDDEN.test(request.url?.split("?")[0] ?? "")) response.writeHead(404).end();
    else files(request, response);
  };
}
