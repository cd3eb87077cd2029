import { sceneOf, soundEvent, World } from "@cosmic/core";
import { run, runUntil } from "@cosmic/core/testing";
import ionPuzzler, { LoosePiece, Scoreboard, StoredPiece } from "@cosmic/ion-puzzler";
import { expect, test } from "vitest";
import { pictureOf, releaseOver, scene, settle } from "./scenes.ts";

const NONE = { debris: 0, red: 0, green: 0, blue: 0, rgb: 0 };

test.each([
  ["three reds in a row", ["RR..."], "R", 2, 10, { red: 1 }, []],
  ["three greens in a column", ["G....", "G...."], "G", 0, 10, { green: 1 }, []],
  ["three blues in an upper row", ["..B.B", "..DRG"], "B", 3, 10, { blue: 1 }, ["..DRG"]],
  ["red, green, blue", [".R.B."], "G", 2, 15, { rgb: 1 }, []],
  ["a run of four, as one group", ["RR.R."], "R", 2, 10, { red: 1 }, []],
  ["a run of five, as one group", ["BB.BB"], "B", 2, 10, { blue: 1 }, []],
  ["R R R G B, as two groups", ["RR.GB"], "R", 2, 25, { red: 1, rgb: 1 }, []],
  [
    "a row and a column that cross",
    ["GG...", "DRG..", "RDG.."],
    "G",
    2,
    20,
    { green: 2 },
    ["DR...", "RD..."],
  ],
  ["nothing for blue, green, red", ["BG..."], "R", 2, 0, {}, ["BGR.."]],
  [
    "nothing for red, green, blue upwards",
    ["G....", "R...."],
    "B",
    0,
    0,
    {},
    ["B....", "G....", "R...."],
  ],
  [
    "nothing for red, green, blue downwards",
    ["G....", "B...."],
    "R",
    0,
    0,
    {},
    ["R....", "G....", "B...."],
  ],
  ["nothing for three debris", ["DD..."], "D", 2, 0, {}, ["DDD.."]],
  ["nothing across a gap", ["RR..."], "R", 3, 0, {}, ["RR.R."]],
  [
    "a row, and what was above falls, debris too",
    ["G....", "DB...", "RR..."],
    "R",
    2,
    10,
    { red: 1 },
    ["G....", "DB..."],
  ],
])("the store scores %s", (_, store, letter, column, score, feats, left) => {
  const world = scene({ store });
  releaseOver(world, letter, column);
  settle(world);
  expect(world.first(Scoreboard)).toMatchObject({ score, feats: { ...NONE, ...feats } });
  expect(pictureOf(world)).toEqual(left);
});

test("what falls is checked again, and again", () => {
  const world = scene({ store: ["..G..", "..R..", "..B..", "D.B..", "RRBGG"] });
  const stages = [10, 20, 30].map((score) => {
    runUntil(world, () => world.score() >= score, { limit: 200 });
    return pictureOf(world);
  });
  expect(stages).toEqual([
    ["..G..", "..R..", "..B..", "D.B..", "RRBGG"],
    ["D.G..", "RRRGG"],
    ["D.GGG"],
  ]);
  settle(world);
  expect(pictureOf(world)).toEqual(["D...."]);
  expect(world.first(Scoreboard).feats).toEqual({ ...NONE, green: 1, red: 1, blue: 1 });
});

test("a group flashes before it clears, and each stage has its own sound", () => {
  const world = scene({ store: ["RR..."] });
  releaseOver(world, "R", 2);
  const events = runUntil(world, () => world.score() > 0);
  events.push(...run(world, 20));
  expect(world.every(StoredPiece).map((piece) => piece.isMatched)).toEqual([true, true, true]);
  events.push(...settle(world));
  const slideLandMatchClear = new Set(events.filter(soundEvent.is).map(({ sound }) => sound));
  expect(slideLandMatchClear.size).toBe(4);
});

/** Each label on the HUDs, with the figure under it. */
function hudOf(world) {
  const words = sceneOf(world).hud.flatMap(({ shape }) =>
    shape.type === "text" ? shape.text : [],
  );
  return words.join(" ");
}

test("the HUDs show all eight figures", () => {
  const world = scene();
  Object.assign(world.first(Scoreboard), {
    feats: { debris: 1, red: 2, green: 0, blue: 3, rgb: 1 },
    score: 70,
  });
  run(world, 65 * 60);
  expect(hudOf(world)).toBe("DH 1 IPG 6 S 70 T 01:05 R 2 G 0 B 3 RGB 1");
});

test("the clock and the first drop wait for the countdown; then a piece drops every 2 s", () => {
  const world = World.start(ionPuzzler);
  const drops = new Map();
  run(world, 180);
  expect(hudOf(world)).toContain("T 00:00");
  while (drops.size < 4) {
    for (const { id, x } of world.every(LoosePiece))
      if (!drops.has(id)) drops.set(id, [world.steps, x]);
    run(world, 1, { across: -1 });
  }
  expect([...drops.values()]).toEqual([180, 300, 420, 540].map((step) => [step, 200]));
  expect(hudOf(world)).toContain("T 00:06");
});
