import { serveRelay } from "@cosmic/net/relay";

/** What the relay's process says of itself when asked. */
export interface Reading {
  readonly url: string;
  readonly cpuMs: number;
  readonly heapBytes: number;
  readonly rooms: number;
}

const relay = await serveRelay({ port: 0 });
process.on("message", (shouldCollect) => {
  if (shouldCollect) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const heapBytes = heapUsed + arrayBuffers;
  const cpuMs = (user + system) / 1000;
  process.send?.({ url: relay.url, cpuMs, heapBytes, rooms: relay.load.rooms } satisfies Reading);
});
process.on("disconnect", () => relay.close());
