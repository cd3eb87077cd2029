import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { attachRelay } from "@cosmic/net/relay";
import sirv from "sirv";
import { shipped } from "../shipped.ts";

const LOOPBACK = "127.0.0.1";

/** `cosmic serve`, with a relay so that two tabs can play. It runs until it is interrupted. */
export async function serve(port: number): Promise<void> {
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
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`The arcade is at ${url} (Ctrl-C stops it)\n`);
}
