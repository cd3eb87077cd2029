import { existsSync } from "node:fs";
import { HOST_LIMITS, serveHost } from "@cosmic/server";
import { report } from "../console/errors.ts";
import { sourceOf } from "../games/catalog.ts";

interface Options {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly database?: string;
  readonly site?: string;
  readonly origin?: readonly string[];
  readonly proxy?: readonly string[];
}

/** `cosmic host`. It runs until it is interrupted, and then finishes its writes. */
export async function host(nameOrPath: string, options: Options): Promise<void> {
  const game = sourceOf(nameOrPath);
  const hasPage = typeof game === "string" && existsSync("dist/index.html");
  const site = options.site ?? (hasPage ? "dist" : undefined);
  const limits = Object.entries(options).filter(([name]) => name in HOST_LIMITS);
  const server = await serveHost({
    ...options,
    game,
    site,
    origins: listOf(options.origin),
    proxies: listOf(options.proxy),
    limits: Object.fromEntries(limits),
  }).catch((cause) => {
    if (cause.syscall !== "listen" && cause.syscall !== "getaddrinfo") throw cause;
    const reason = cause.code === "EADDRINUSE" ? "it is in use; choose another" : cause.message;
    throw new Error(`cannot listen on ${options.host} port ${options.port}: ${reason}`);
  });
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => server.close().catch(report));
  process.stdout.write(`The game is hosted at ${server.url} (Ctrl-C stops it)\n`);
  if (!site) process.stdout.write("It serves no page: build one into dist, or give --site.\n");
}

function listOf(given: readonly string[] | undefined): string[] | undefined {
  return given?.flatMap((list) => list.split(",")).map((entry) => entry.trim());
}
