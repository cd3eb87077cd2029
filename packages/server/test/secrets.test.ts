import { messageEvent, Playback, soundEvent, World } from "@cosmic/core";
import { expect, test } from "vitest";
import { Mole, Safe, vault } from "./support/games.js";
import { ask, startHost } from "./support/hosts.ts";
import { join, seatTwo, until } from "./support/players.ts";

const codesIn = (texts) => new Set(texts.join().match(/code-\d+/g));

test("nobody is sent another's secret, the seed or the random stream until the match is over", async () => {
  const host = await startHost("vault");
  const [ada, bo] = await seatTwo(vault, host.url, "den", { seed: 123_456_789 });
  const watcher = join(vault, host.url, "den");
  ada.pick("change", "a", "a");
  bo.pick("change", "b");
  await until(() => bo.moves.length === 5 && watcher.moves?.length === 5);
  bo.hangUp();
  const boAgain = join(vault, host.url, "den", { token: bo.token });
  await until(() => boAgain.moves?.length === 5);
  expect(await ask(`${host.url}/matches/den/replay`)).toMatchObject({ code: 409 });
  const heard = [[...ada.heard], [...bo.heard, ...boAgain.heard], [...watcher.heard]];

  boAgain.pick("a");
  await until(() => [ada, boAgain, watcher].every(({ peer }) => peer.status === "finished"));
  const replay = await (await fetch(`${host.url}/matches/den/replay`)).text();
  expect(JSON.parse(watcher.peer.match.recorder.save())).toEqual(JSON.parse(replay));
  const playback = new Playback(vault, replay);
  const own = [new Set(), new Set(), new Set()];
  const numbers = new Set([123_456_789, playback.world.seed]);
  for (; !playback.done; playback.step()) {
    for (const { player, code } of playback.world.every(Safe)) own[player].add(code);
    for (const word of playback.world.snapshot().random) numbers.add(Math.abs(word));
  }
  expect(own.map(({ size }) => size)).toEqual([2, 2, 0]);
  expect(heard.map(codesIn)).toEqual(own);
  expect([...numbers].filter((number) => heard.join().includes(number))).toEqual([]);
  expect([playback.firstStep, playback.world.hash()]).toEqual([0, ada.world.hash()]);

  expect(ada.events.filter(messageEvent.is)).toHaveLength(3);
  const sounds = ada.events.filter(soundEvent.is).map(({ sound }) => sound);
  expect([sounds.length, new Set(sounds).size]).toEqual([6, 1]);
  // Trying every seed would not find the deal.
  const fromSeed = World.start(vault, { seed: playback.world.seed });
  expect(fromSeed.first(Mole).code).not.toBe(playback.world.first(Mole).code);
});

test("the server plays a bot, whose secret its owner is not sent", async () => {
  const host = await startHost("vault");
  const ada = join(vault, host.url, "solo", { setup: { turns: 3 } });
  await until(() => ada.peer.status === "lobby");
  ada.peer.seatBot(1, "Robo");
  ada.pick("a");
  await until(() => ada.moves?.length === 2);
  expect(ada.moves).toEqual(["0a", "1b"]);
  expect(codesIn(ada.heard)).toEqual(new Set([ada.world.first(Safe).code]));
});

test("a slow game in real time can have secrets, and a fast one is refused", async () => {
  const host = await startHost("vault");
  const input = (world, seat) => (world.choices(seat).length > 0 ? { pick: "a" } : undefined);
  const [ada] = await seatTwo(vault, host.url, "slow", { setup: { rate: 10, turns: 4 }, input });
  await until(() => ada.peer.status === "finished");
  expect(ada.moves).toEqual(["0a", "1a", "0a", "1a"]);
  expect(codesIn(ada.heard.filter((text) => !text.includes("cosmic-replay"))).size).toBe(1);

  const fast = join(vault, host.url, "fast", { setup: { rate: 11 } });
  await until(() => fast.peer.failure);
  expect(fast.peer.failure.message).toContain("at most 10 steps a second");
});

test("a peer cannot move for another, or have a room keep no secrets", async () => {
  const host = await startHost("vault");
  const liar = join(vault, host.url, "den");
  Object.assign(liar.peer.proposal, { hasSecrets: false });
  await until(() => liar.peer.status === "lobby");
  const bo = join(vault, host.url, "den");
  await until(() => liar.world && bo.world);
  bo.peer.link.send(["referee", 1, { seat: 0, step: 0, input: '{"pick":"b"}' }]);
  bo.peer.link.send(["referee", 1, { seat: 1, step: 0, input: '{"pick":"b"}' }]);
  bo.peer.rename("Bo");
  await until(() => liar.peer.seats[1].name === "Bo");
  liar.pick("a");
  await until(() => liar.moves.length > 0);
  expect(liar.moves).toEqual(["0a"]);
  expect(codesIn(liar.heard).size).toBe(1);
});

test.each([
  ["throw", /jammed at code-/],
  ["spin", /more than 2 s/],
])(
  "a move that makes the game %s closes only its room, and tells no secret",
  async (move, cause) => {
    const host = await startHost("vault", { limits: { moveSeconds: 2 } });
    const [ada, bo] = await seatTwo(vault, host.url, "bad");
    const [cy] = await seatTwo(vault, host.url, "good");
    ada.pick("a");
    bo.pick(move);
    await until(() => bo.plan.length === 0);
    cy.pick("a");
    await until(() => cy.moves.length === 1 && ada.peer.failure);
    expect([ada.peer.failure.reason, cy.peer.failure]).toEqual(["fault", undefined]);
    expect(codesIn(ada.heard).size).toBe(1);
    expect(host.entries.find(({ level }) => level === "error").details).toEqual({
      room: "bad",
      cause: expect.stringMatching(cause),
    });

    const boAgain = join(vault, host.url, "bad", { token: bo.token });
    boAgain.pick("b");
    await until(() => boAgain.moves?.length === 2);
    expect(boAgain.moves).toEqual(["0a", "1b"]);
  },
);
