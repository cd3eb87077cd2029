import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { attachRelay } from "@cosmic/net/relay";
import { attachHost } from "@cosmic/server";
import envPaths from "env-paths";
import sirv from "sirv";
import { sourceOf } from "../games/catalog.ts";
import { shipped } from "../shipped.ts";

const LOOPBACK = "127.0.0.1";

/** The games whose pages look for a server, at /host/NAME/. */
const HOSTED = ["asteroids", "crater-rally"];

interface Options {
  readonly port: number;
  readonly data?: string;
}

/** `cosmic serve`, with a relay and the games' servers. It runs until it is interrupted. */
export async function serve({ port, data }: Options): Promise<void> {
  const files = sirv(fileURLToPath(shipped("arcade")), {
    etag: true,
    // A page that was kept from an older release would ask for files that have gone.
    setHeaders: (response) => response.setHeader("Cache-Control", "no-cache"),
  });
  const server = createServer(files);
  await once(server.listen(port, LOOPBACK), "listening").catch((cause) => {
    const reason = cause.code === "EADDRINUSE" ? "it is in use" : cause.message;
    throw new Error(`cannot serve on port ${port}: ${reason}; choose another with --port`);
  });
  attachRelay(server, { path: "/relay/" });
  await hostGames(server, data ?? join(envPaths("cosmic", { suffix: "" }).data, "server"));
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`The arcade is at ${url} (Ctrl-C stops it)\n`);
}

/** The games can be played without their servers, so a folder that cannot be written is only a warning. */
async function hostGames(server: Server, data: string): Promise<void> {
  const hosts = HOSTED.map((name) =>
    attachHost(server, { game: sourceOf(name), path: `/host/${name}/`, data }).catch((error) =>
      process.stderr.write(`warning: ${name} has no server: ${error.message}\n`),
    ),
  );
  await Promise.all(hosts);
}
