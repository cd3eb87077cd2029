import { type ServeHostOptions, serveHost } from "@cosmic/server";

/** What the host's process says of itself when asked. Its time and memory include its threads'. */
export interface Reading {
  readonly url: string;
  readonly cpuMs: number;
  readonly heapBytes: number;
  readonly residentBytes: number;
  readonly rooms: number;
}

const options: ServeHostOptions = JSON.parse(process.argv[2] ?? "");
const host = await serveHost({
  ...options,
  port: 0,
  // Every player here has the same address.
  limits: { newRoomsAMinute: 1e6 },
  log: (entry) => entry.level === "info" || console.error(entry),
});

function read(shouldCollect: unknown): void {
  if (shouldCollect) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed: heapBytes, rss: residentBytes } = process.memoryUsage();
  const cpuMs = (user + system) / 1000;
  process.send?.({
    url: host.url,
    cpuMs,
    heapBytes,
    residentBytes,
    rooms: host.load.rooms,
  } satisfies Reading);
}

process.on("message", read).on("disconnect", () => host.close());
read(false);
