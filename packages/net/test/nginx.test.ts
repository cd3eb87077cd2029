import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Peer } from "@cosmic/net";
import { serveRelay } from "@cosmic/net/relay";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { mixing } from "./support/games.ts";

const PATIENTLY = { timeout: 60_000 };
const ROOMS = 24;
// Debian puts nginx where only root's PATH looks.
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
const hasNginx = !spawnSync("nginx", ["-v"], { env }).error;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs the manual's own configuration, with only its addresses and its certificate changed. */
async function startNginx(relays) {
  const folder = mkdtempSync(join(tmpdir(), "cosmic-nginx-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=relay
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", request.split(/\s+/), { cwd: folder, stdio: "ignore" });

  const port = await freePort();
  const manual = readFileSync(new URL("../../../docs/relay.md", import.meta.url), "utf8");
  const site = /```nginx\n([^`]+)```/
    .exec(manual)![1]!
    .replace(/127\.0\.0\.1:417([45])/g, (_, digit) => new URL(relays[digit - 4].url).host)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/relay", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")} ${site} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    env,
    stdio: ["ignore", "ignore", "inherit"],
  });
  onTestFinished(async () => void (nginx.kill() && (await once(nginx, "exit"))));
  const ca = readFileSync(join(folder, "fullchain.pem"));
  const open = async (room) => {
    const socket = new WebSocket(`wss://127.0.0.1:${port}/${room}`, { ca });
    await once(socket, "open");
    return socket;
  };
  await expect.poll(async () => (await open("ready")).close(), PATIENTLY).toBeUndefined();
  return open;
}

test.skipIf(!hasNginx)(
  "behind nginx and TLS, a room's players meet on one of two relays",
  async () => {
    const relays = [await serveRelay({ port: 0 }), await serveRelay({ port: 0 })];
    onTestFinished(async () => void (await Promise.all(relays.map((relay) => relay.close()))));
    const open = await startNginx(relays);

    const peers = [];
    for (let arrival = 0; arrival < 2 * ROOMS; arrival++) {
      const room = Math.floor(arrival / 2);
      // A query must not send the players of one room to different relays.
      const socket = await open(`room-${room}?visitor=${arrival}`);
      const peer = new Peer(mixing, {
        token: crypto.randomUUID(),
        seed: room,
        steps: 30,
        now: () => performance.now(),
        input: () => ({ turn: 1 }),
      });
      socket.on("message", (data) => peer.link.received(String(data)));
      peer.link.opened((text) => socket.send(text));
      peers.push(peer);
    }
    const hasAgreed = (peer) => peer.update() && peer.match?.isAgreed;
    await expect.poll(() => peers.filter(hasAgreed).length, PATIENTLY).toBe(2 * ROOMS);

    expect(new Set(peers.map(({ match }) => match.confirmed.hash())).size).toBe(ROOMS);
    const [one, other] = relays.map(({ load }) => load.rooms);
    expect(one + other).toBe(ROOMS);
    expect(Math.min(one, other)).toBeGreaterThan(0);
  },
);
