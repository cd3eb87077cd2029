import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { Playback } from "@cosmic/core";
import { expect, test, vi } from "vitest";
import * as careless from "./support/careless-update.js";
import { dash, vault } from "./support/games.js";
import { ask, scratchFolder, sourceOf, spawnHost, startHost } from "./support/hosts.ts";
import { join, seatTwo, until } from "./support/players.ts";
import * as updated from "./support/updated-games.js";

const matchesOf = async (host, { token }) => (await ask(`${host.url}/matches`, { token })).matches;

function endOf(game, replay) {
  const playback = new Playback(game, replay);
  playback.seek(playback.lastStep);
  return playback;
}

test("a match of turns leaves memory, is listed with whose turn it is, and goes on weeks later", async () => {
  const first = await startHost("vault");
  const [ada, bo] = await seatTwo(vault, first.url, "post", { setup: { turns: 2 } });
  ada.pick("a");
  await until(() => bo.moves.length === 1);
  for (const player of [ada, bo]) player.hangUp();
  await until(() => first.load.rooms === 0);
  const listing = { room: "post", status: "playing", seats: ["Ada", "Bo"], waitingFor: [1] };
  expect(await matchesOf(first, bo)).toMatchObject([{ ...listing, player: 1 }]);
  expect(await matchesOf(first, ada)).toMatchObject([{ ...listing, player: 0 }]);
  expect(await matchesOf(first, { token: crypto.randomUUID() })).toEqual([]);
  for (const file of readdirSync(first.data)) {
    expect(readFileSync(`${first.data}/${file}`, "latin1")).not.toContain(ada.token);
  }
  await first.close();

  const today = Date.now();
  const later = (days) => vi.spyOn(Date, "now").mockReturnValue(today + days * 86_400_000);
  later(60);
  const second = await startHost("vault", { data: first.data });
  const boAgain = join(vault, second.url, "post", { token: bo.token, name: "Bo", create: false });
  boAgain.pick("b");
  await until(() => boAgain.peer.status === "finished");
  expect(boAgain.moves).toEqual(["0a", "1b"]);
  expect(await matchesOf(second, ada)).toMatchObject([{ status: "finished", waitingFor: [] }]);
  await second.close();

  later(100);
  expect(await matchesOf(await startHost("vault", { data: first.data }), ada)).toEqual([]);
});

test("where all move at once, one player's move is kept for the day that the other comes", async () => {
  const first = await startHost("dash");
  const setup = { rate: "turns", players: 2, steps: 2 };
  const [ada, bo] = await seatTwo(dash, first.url, "post", { setup, seed: 7 });
  ada.plan.push({ run: 1 }, { run: 0.5 });
  bo.plan.push({ run: 1 });
  await until(() => bo.world.steps === 1 && bo.peer.match.waitingFor.join() === "1");
  expect(endOf(dash, bo.peer.match.recorder.save())).toMatchObject({
    isFromSeed: true,
    lastStep: 1,
  });
  for (const player of [ada, bo]) player.hangUp();
  await first.close();

  const second = await startHost("dash", { data: first.data });
  const boAgain = join(dash, second.url, "post", { token: bo.token, name: "Bo" });
  boAgain.plan.push({ run: 0 });
  await until(() => boAgain.peer.status === "finished");
  const { start, inputs } = boAgain.peer.match.recorder.replay();
  expect([start.seed, ...inputs]).toEqual([7, [1, 1, 1], [1, 0.5, 0]]);
});

test("a turn that runs out of time has a pick made for it, and empty moves win no more time", async () => {
  const host = await startHost("vault");
  const [ada] = await seatTwo(vault, host.url, "den", {
    setup: { turnSeconds: 0.3, turns: 1 },
    input: (world) => (world.steps % 5 < 2 ? undefined : {}),
  });
  expect(ada.peer.match.turnSecondsLeft).toBeLessThanOrEqual(0.4);
  await until(() => ada.peer.status === "finished");
  expect(ada.moves).toEqual(["0a"]);
});

test("after an update a match goes on as a save does, and without its migration it is kept", async () => {
  const first = await startHost("vault");
  const [ada, bo] = await seatTwo(vault, first.url, "post", { setup: { turns: 2 } });
  ada.pick("change");
  await until(() => bo.moves.length === 1);
  for (const player of [ada, bo]) player.hangUp();
  await first.close();
  const update = (module) =>
    startHost("vault", { data: first.data, game: sourceOf("vault", module) });

  const broken = await update("careless-update.js");
  const refused = join(careless.vault, broken.url, "post", { token: bo.token });
  await until(() => refused.peer.failure);
  expect(refused.peer.failure.message).toContain("It is kept");
  expect(broken.entries.at(-1).details.cause).toContain("migration");
  await broken.close();

  const mended = await update("updated-games.js");
  const oldPage = join(vault, mended.url, "post", { token: bo.token });
  await until(() => oldPage.peer.failure?.reason === "other-game");
  const boAgain = join(updated.vault, mended.url, "post", { token: bo.token });
  boAgain.pick("b");
  await until(() => boAgain.peer.status === "finished");
  expect(boAgain.moves).toEqual(["0change", "1b"]);
  const playback = endOf(updated.vault, boAgain.peer.match.recorder.save());
  expect([playback.firstStep, playback.world.hash()]).toEqual([0, boAgain.world.hash()]);
});

test("moves outlast kill -9, a deploy and a full disk, and the players reconnect by themselves", async () => {
  const data = scratchFolder();
  let host = await spawnHost("vault", { data });
  const [ada, bo] = await seatTwo(vault, host.url, "den", { setup: { turns: 400 } });
  const picks = Array.from({ length: 200 }, (_, at) => (at % 3 ? "a" : "b"));
  const playTo = async (turn) => {
    for (const player of [ada, bo]) player.pick(...picks.slice(turn - 50, turn));
    await until(() => ada.moves.length > 2 * turn - 80);
  };

  await playTo(50);
  await host.kill("SIGKILL");
  host = await spawnHost("vault", { data, port: host.port });
  await playTo(100);
  expect(await host.kill("SIGTERM")).toEqual([0, null]);
  host = await spawnHost("vault", { data, port: host.port });
  await playTo(150);

  if (process.platform === "linux") {
    const limitFiles = (bytes) =>
      execFileSync("prlimit", [`--pid=${host.child.pid}`, `--fsize=${bytes}:`]);
    limitFiles(1);
    ada.pick(...picks.splice(150, 1));
    await until(async () => (await ask(`${host.url}/health`)).code === 503);
    expect(ada.moves.length).toBeLessThanOrEqual(300);
    expect(host.log).toMatch(/error cannot (store a room|write to the database)/);
    limitFiles("unlimited");
    picks.splice(150, 0, "b");
    ada.plan.push(...picks.slice(151).map((pick) => ({ pick })));
    bo.pick(...picks.slice(150));
  } else await playTo(200);
  await until(() => ada.peer.status === "finished" && bo.peer.status === "finished");
  expect(ada.moves).toEqual(picks.flatMap((pick) => [`0${pick}`, `1${pick}`]));
  expect(endOf(vault, ada.peer.match.recorder.save()).firstStep).toBe(0);
});

test("a match in real time outlasts kill -9, and its players end in the same world", async () => {
  const data = scratchFolder();
  const host = await spawnHost("dash", { data });
  const input = (world) => ({ run: (world.steps % 7) / 8 });
  const [ada, bo] = await seatTwo(dash, host.url, "track", {
    setup: { players: 2, steps: 120 },
    input,
  });
  await until(() => ada.world.steps > 20);
  await host.kill();
  const again = await spawnHost("dash", { data, port: host.port });
  await until(() => ada.peer.match.isAgreed && bo.peer.match.isAgreed);
  expect([ada.world.steps, ada.world.hash()]).toEqual([120, bo.world.hash()]);
  expect(endOf(dash, ada.peer.match.recorder.save()).isFromSeed).toBe(true);
  await until(async () => (await matchesOf(again, ada))[0].status === "finished");
});

test("quick match seats strangers who want the same setup, and nobody else", async () => {
  const host = await startHost("vault");
  const roomFor = async (setup) =>
    (await ask(`${host.url}/quick-match?setup=${JSON.stringify(setup)}`, { body: "" })).room;
  const room = await roomFor({});
  expect(await roomFor({ turns: 6 })).toBe(room);
  expect(await roomFor({ turns: 2 })).not.toBe(room);
  const intruder = join(vault, host.url, room, { setup: { turns: 2 } });
  await until(() => intruder.peer.failure?.reason === "other-game");

  const quitter = join(vault, host.url, room);
  await until(() => quitter.peer.status === "lobby");
  quitter.hangUp();
  await until(() => host.load.rooms === 0);
  expect(await roomFor({})).toBe(room);
  const [ada] = await seatTwo(vault, host.url, room);
  expect(ada.world.seats.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
  expect(await roomFor({})).not.toBe(room);
});

test("one address may make only so many rooms, and its stored matches still open", async () => {
  const host = await startHost("vault", { limits: { newRoomsAMinute: 1 } });
  const [ada, bo] = await seatTwo(vault, host.url, "post");
  const another = join(vault, host.url, "den");
  await until(() => another.peer.failure);
  expect(another.peer.failure.message).toContain("at most 1 new rooms a minute");

  for (const player of [ada, bo]) player.hangUp();
  await until(() => host.load.rooms === 0);
  const adaAgain = join(vault, host.url, "post", { token: ada.token, name: "Ada" });
  await until(() => adaAgain.world);
  expect(adaAgain.world.seats.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
});
