import { Playback, Recorder, World, withSeat } from "@cosmic/core";
import { expect, test, vi } from "vitest";
import { daily, dash, Runner, vault } from "./support/games.js";
import { ask, sourceOf, startHost } from "./support/hosts.ts";

function play({ game = dash, run = 1, steps = Infinity, before = (_) => {}, ...start } = {}) {
  const world = World.start(game, start);
  before(world);
  const recorder = new Recorder(world);
  while (!world.ending && world.steps < steps) recorder.step({ run });
  return { text: recorder.save(), score: world.score() };
}

/** A replay whose file has been changed. */
function edited(change, text = play().text) {
  const file = JSON.parse(text);
  change(file);
  return JSON.stringify(file);
}

async function startBoard(name = "dash", options = {}) {
  const host = await startHost(name, options);
  const post = (body, query = "name=Ada", more = {}) =>
    ask(`${host.url}/scores?${query}`, { body, ...more });
  const board = async (query = "", more = {}) =>
    (await ask(`${host.url}/scores?${query}`, more)).scores;
  return { host, post, board };
}

test("runs are ranked by what they score, on a board for each setup, and can be watched", async () => {
  const { host, post, board } = await startBoard();
  const [low, high, long] = [play({ run: 0.5 }), play(), play({ setup: { steps: 300 } })];
  expect(await post(low.text)).toMatchObject({ code: 201, score: low.score, rank: 1, day: null });
  expect(await post(high.text, "name=%3Cb%3EBo%0A%1B[2J")).toMatchObject({ rank: 1 });
  await post(long.text);

  const scores = await board();
  expect(scores).toMatchObject([
    { rank: 1, name: "<b>Bo [2J", score: high.score, steps: 20 },
    { rank: 2, name: "Ada", score: low.score },
  ]);
  expect(await board('setup={"players":1,"steps":20}')).toEqual(scores);
  expect(await board('setup={"steps":300}')).toMatchObject([{ score: long.score }]);
  const playback = new Playback(
    dash,
    await (await fetch(`${host.url}/${scores[1].replay}`)).text(),
  );
  playback.seek(playback.lastStep);
  expect(playback.world.score()).toBe(low.score);
});

test("the same run counts once, however its file is written", async () => {
  const { post, board } = await startBoard();
  const { text } = play();
  const copies = [
    text,
    `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`,
    Buffer.from(`\uFEFF${text}`, "utf16le"),
    edited((file) =>
      Object.assign(file, {
        hashes: [],
        inputs: [
          [5, 1],
          [15, 1],
        ],
      }),
    ),
    play({ seats: [{ name: "Thief" }] }).text,
  ];
  const answers = await Promise.all(copies.map((copy, at) => post(copy, `name=P${at}`)));
  expect(answers.map(({ code }) => code).sort()).toEqual([200, 200, 200, 200, 201]);
  expect(await board()).toHaveLength(1);
});

test("a replay that cannot be trusted is refused with the cause", async () => {
  const { post, board } = await startBoard();
  const richLater = new Recorder(World.start(dash));
  while (!richLater.world.ending) richLater.step(withSeat({ run: 1 }, { profile: { gold: 9 } }));
  const cases = [
    [
      play({ before: (world) => Object.assign(world.first(Runner), { points: 999_999 }) }).text,
      422,
      "from-save",
    ],
    [edited((file) => Object.assign(file, { inputs: [[20, 0.9]] })), 422, "diverged"],
    [edited((file) => Object.assign(file.start, { seed: 5 })), 422, "diverged"],
    [play({ steps: 10 }).text, 422, "unfinished"],
    [play({ setup: { steps: 21 } }).text, 422, "setup"],
    [edited((file) => Object.assign(file.start.setup, { steps: "many" })), 422, "setup"],
    [play({ setup: { profile: { gold: 5 } } }).text, 422, "profile"],
    [richLater.save(), 422, "profile"],
    [edited((file) => Object.assign(file, { hashes: [], inputs: [[20, -0.5]] })), 422, "fault"],
    [new Recorder(World.start(vault)).save(), 400, "unreadable"],
    [World.start(dash).save(), 400, "unreadable"],
    ["[".repeat(100_000), 400, "unreadable"],
    ["", 400, "unreadable"],
    [" ".repeat(5_000_000), 413, "limit"],
  ];
  for (const [text, code, reason] of cases) {
    expect(await post(text)).toMatchObject({ code, reason, error: expect.any(String) });
  }
  expect(await post(play().text, "name=%20")).toMatchObject({ code: 400, reason: "name" });
  expect(await board()).toEqual([]);
});

test("a replay that never ends is stopped, while the host goes on answering", async () => {
  const { post, board } = await startBoard("dash", { limits: { verifySeconds: 1 } });
  let isJudged = false;
  const endless = post(edited((file) => Object.assign(file, { hashes: [], inputs: [[20, -1]] })));
  endless.then(() => (isJudged = true));
  expect([await board(), isJudged]).toEqual([[], false]);
  const honest = post(play().text);
  expect(await endless).toMatchObject({ code: 422, reason: "limit" });
  expect(await honest).toMatchObject({ code: 201 });
});

test("the daily board takes that day's seed, for a week", async () => {
  const { host, post, board } = await startBoard("daily");
  const { day, seed } = await ask(`${host.url}/daily`);
  const run = (options) => play({ game: daily, seed, ...options }).text;
  expect(await post(run({ seed: seed === 1 ? 2 : 1 }))).toMatchObject({
    code: 422,
    reason: "seed",
  });
  expect(await post(run())).toMatchObject({ day, dayRank: 1, rank: 1 });

  const today = Date.now();
  const later = (days) => vi.spyOn(Date, "now").mockReturnValue(today + days * 86_400_000);
  later(2);
  expect((await ask(`${host.url}/daily`)).seed).not.toBe(seed);
  expect(await post(run({ run: 0.5 }), "name=Bo&day=today")).toMatchObject({ reason: "seed" });
  expect(await post(run({ run: 0.5 }))).toMatchObject({ day, dayRank: 2 });
  expect([(await board(`day=${day}`)).length, await board("day=today")]).toEqual([2, []]);
  later(9);
  expect(await post(run({ run: 0.2 }))).toMatchObject({ reason: "seed" });
});

test("a board keeps its best entries, and one for each player who has a token", async () => {
  const { host, post, board } = await startBoard("dash", { limits: { boardEntries: 2 } });
  const token = crypto.randomUUID();
  const earlier = play({ run: 0.5 }).text;
  const beaten = await post(earlier, "name=Ada", { token });
  await post(play({ run: 0.6 }).text, "name=Ada", { token });
  await post(play({ run: 0.3 }).text, "name=Bo");
  expect(await post(play({ run: 0.1 }).text, "name=Cy")).toMatchObject({ rank: null });
  expect(await post(earlier, "name=Thief")).toMatchObject({ isNew: false, rank: null });
  expect(await board("", { token })).toMatchObject([
    { name: "Ada", isMine: true },
    { name: "Bo", isMine: false },
  ]);
  expect(await ask(`${host.url}/scores/${beaten.id}`)).toMatchObject({ code: 404 });
});

test("each address has its own share of requests, and full storage takes nothing new", async () => {
  const { host, post } = await startBoard("dash", {
    limits: { uploadsAMinute: 1, requestsAMinute: 4 },
  });
  const from = (address) => ({ headers: { "x-forwarded-for": address } });
  const codes = [];
  for (const address of ["a", "a", "b"])
    codes.push((await post(play().text, "name=Ada", from(address))).code);
  for (let more = 0; more < 3; more++) codes.push((await ask(`${host.url}/daily`, from("a"))).code);
  expect(codes).toEqual([201, 429, 200, 200, 200, 429]);

  const full = await startBoard("dash", { limits: { storageBytes: 1 } });
  expect(await full.post(play().text)).toMatchObject({ code: 507, reason: "full" });
});

test("a board lasts through an update that adds a field to the setup and changes a default", async () => {
  const before = await startBoard();
  await before.post(play().text);
  await before.host.close();
  const after = await startBoard("dash", {
    data: before.host.data,
    game: sourceOf("dash", "updated-games.js"),
  });
  expect([await after.board(), await after.board('setup={"steps":20}')]).toMatchObject([
    [],
    [{ name: "Ada" }],
  ]);
});
