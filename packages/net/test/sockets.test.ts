import { once } from "node:events";
import { createServer } from "node:http";
import { Peer } from "@cosmic/net";
import { connect } from "@cosmic/net/node";
import { attachRelay, serveRelay } from "@cosmic/net/relay";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { mixing } from "./support/games.ts";

const PATIENTLY = { timeout: 60_000 };

async function relayWith(options = {}) {
  const relay = await serveRelay({ port: 0, ...options });
  onTestFinished(() => relay.close());
  return relay;
}

function peerIn(room, options = {}) {
  const now = () => performance.now();
  const peer = new Peer(mixing, { token: crypto.randomUUID(), now, input: () => ({}), ...options });
  const timer = setInterval(() => peer.update(), 10);
  onTestFinished(connect(peer, room));
  onTestFinished(() => clearInterval(timer));
  return peer;
}

/** Opens a bare socket. `ending` gives what it was told, and how it was closed. */
async function open(url, options = {}) {
  const socket = new WebSocket(url, options);
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(String(data))));
  const ending = new Promise((resolve) =>
    socket.on("close", (code, reason) => resolve({ code, reason: String(reason), heard })),
  );
  await once(socket, "open");
  return { socket, ending };
}

test("the health check counts rooms and connections, which go when their peers leave", async () => {
  const { url } = await relayWith({ host: "" });
  const health = async () => (await fetch(`${url.replace("ws", "http")}/health`)).json();
  expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+$/);
  const peers = ["a", "a", "b"].map((room) => peerIn(`${url}/${room}`));
  await expect
    .poll(health, PATIENTLY)
    .toEqual({ status: "ok", protocol: 2, rooms: 2, connections: 3 });
  for (const peer of peers) peer.leave();
  await expect.poll(health, PATIENTLY).toMatchObject({ rooms: 0, connections: 0 });
  expect((await fetch(url.replace("ws", "http"))).status).toBe(426);
});

test("a relay that shuts down says so", async () => {
  const relay = await relayWith();
  const peer = peerIn(`${relay.url}/room`);
  await expect.poll(() => peer.status, PATIENTLY).toBe("lobby");
  await relay.close();
  await expect.poll(() => peer.failure?.message, PATIENTLY).toMatch(/relay has shut down/);
});

test("a peer says when no relay answers", async () => {
  const relay = await relayWith();
  await relay.close();
  const peer = peerIn(`${relay.url}/room`, { now: () => 20 * performance.now() });
  await expect.poll(() => peer.failure?.reason, PATIENTLY).toBe("no-relay");
});

test.each([
  ["too large", "x".repeat(300_000), 1009, "limit", /at most 262144 bytes/],
  ["binary", Buffer.from([1, 2]), 1008, "malformed", /expected text/],
  ["not JSON", "{", 1008, "malformed", /not JSON/],
])("a message that is %s is refused with a reason", async (_, message, code, reason, words) => {
  const { socket, ending } = await open(`${(await relayWith()).url}/room`);
  socket.send(message);
  const heard = [["closed", reason, expect.stringMatching(words)]];
  expect(await ending).toEqual({ code, reason, heard });
});

test("a client that does not answer pings is closed", async () => {
  const { url } = await relayWith({ limits: { silentSeconds: 0.05, joinSeconds: 600 } });
  const { ending } = await open(`${url}/room`, { autoPong: false });
  expect(await ending).toMatchObject({ code: 1008, reason: "silent" });
});

test.each([
  [undefined, undefined, true],
  [undefined, "http://localhost:5173", true],
  [undefined, "https://games.example", false],
  [undefined, "null", false],
  [["HTTPS://Games.example/arcade/"], "https://games.example", true],
  [["https://games.example"], "https://games.example.evil.example", false],
  [["https://games.example"], "http://localhost:5173", false],
  [["https://games.example"], undefined, true],
  [["*"], "null", true],
])("with the origins %j, a page on %s is let in: %s", async (origins, origin, isAllowed) => {
  const { socket, ending } = await open(`${(await relayWith({ origins })).url}/room`, { origin });
  socket.send('["leave"]');
  expect((await ending).reason).toBe(isAllowed ? "malformed" : "origin");
});

test("a relay can share a server, under a path", async () => {
  const server = createServer((_, response) => response.end("a page"));
  const relay = attachRelay(server, { path: "/relay/" });
  onTestFinished(() => relay.close().then(() => void server.close()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${server.address().port}`;
  const peers = [0, 1].map(() => peerIn(`ws://${address}/relay/room`, { steps: 20 }));
  await expect
    .poll(() => peers.map(({ match }) => match?.isAgreed), PATIENTLY)
    .toEqual([true, true]);
  expect(await (await fetch(`http://${address}/`)).text()).toBe("a page");
  await expect(open(`ws://${address}/elsewhere`)).rejects.toThrow();
});
