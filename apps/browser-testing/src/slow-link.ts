import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface SlowLink {
  readonly port: number;
  /** Bytes that clients have sent through it. */
  readonly bytesUp: number;
  /** Drops every connection, and whatever was on its way. */
  cut(): void;
  close(): void;
}

/** A TCP proxy on loopback with a round trip of 150 ms, give or take 30. */
export async function slowLinkTo(port: number): Promise<SlowLink> {
  const sockets = new Set<Socket>();
  let bytesUp = 0;
  const server = createServer((client) => {
    const upstream = connect(port, "127.0.0.1");
    client.on("data", (chunk) => {
      bytesUp += chunk.length;
    });
    forward(client, upstream);
    forward(upstream, client);
    sockets.add(client).add(upstream);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = (): void => {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  };
  return {
    port: (server.address() as AddressInfo).port,
    get bytesUp() {
      return bytesUp;
    },
    cut,
    close() {
      cut();
      server.close();
    },
  };
}

function forward(from: Socket, to: Socket): void {
  let inOrder: Promise<unknown> = Promise.resolve();
  const later = (action: () => void): void => {
    const due = new Promise((resolve) => setTimeout(resolve, 60 + 30 * Math.random()));
    inOrder = inOrder.then(() => due).then(action);
  };
  from.setNoDelay();
  from.on("data", (chunk) => later(() => to.write(chunk)));
  from.on("close", () => later(() => to.end()));
  // A cut resets the other end, which is the point of it.
  from.on("error", () => {});
}
