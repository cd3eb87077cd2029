import { type RelayLimits, serveRelay } from "@cosmic/net/relay";

interface Options extends Partial<RelayLimits> {
  readonly port: number;
  readonly host: string;
  readonly origin?: readonly string[];
}

/** `cosmic relay`. It runs until it is interrupted, and then tells its peers why they are closed. */
export async function relay({ port, host, origin, ...limits }: Options): Promise<void> {
  const origins = origin?.flatMap((list) => list.split(",")).map((entry) => entry.trim());
  const server = await serveRelay({ port, host, origins, limits }).catch((cause) => {
    if (cause instanceof RangeError) throw new Error(`--origin: ${cause.message}`);
    const reason = cause.code === "EADDRINUSE" ? "it is in use; choose another" : cause.message;
    throw new Error(`cannot listen on ${host} port ${port}: ${reason}`);
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.close());
  process.stdout.write(`The relay is at ${server.url} (Ctrl-C stops it)\n`);
}
