import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { coins } from "./support/coins.ts";
import { expectRefusal, HAS_FULL_DEVICE } from "./support/cosmic.ts";
import { expectSameEnd, inFolder } from "./support/runs.ts";

test.each([
  ["asteroids", 300],
  ["cosmic-warrior", 50],
  ["lunar-lander", 5],
])("%s resumes and replays to where a straight run gets", expectSameEnd);

test("a run takes a setup, and stops when the game ends", async () => {
  const { stdout } = await inFolder().run('run lunar-lander --setup {"fuel":0}');
  expect(stdout).toMatch(/^lunar-lander: lost after 14 steps, score 0, hash [\da-f]{16}\n$/);
});

test("variants are short for a setup", async () => {
  const { json } = inFolder();
  const run = (flags: string) => json(`run cosmic-warrior --steps 20${flags}`);
  const varied = await run(" --variant Laser,duel --variant REFUEL");
  expect(varied).toEqual(await run(' --setup {"laser":true,"duel":true,"refuel":true}'));
  expect(varied.hash).not.toBe((await run("")).hash);
});

test.runIf(HAS_FULL_DEVICE)("a file that cannot be written does not lose the others", async () => {
  const { run, read } = inFolder();
  const { stderr, stdout, code } = await run(
    "run lunar-lander --record /dev/full --save b.json --svg c.svg",
  );
  expect(stderr).toBe("error: cannot write /dev/full: no space left on device\n");
  expect(code).toBe(1);
  expect(stdout).toContain("won");
  expect(read("b.json")).toContain("cosmic-save");
  expect(read("c.svg")).toContain("<svg");
});

test("a damaged save is refused with its name, and the old one is left alone", async () => {
  const { run, read, write } = inFolder();
  await run("run lunar-lander --steps 3 --save good.json");
  const good = read("good.json");
  write("cut.json", good.slice(0, 100));
  expectRefusal(await run("run lunar-lander --load cut.json --save good.json"), "cut.json: line 1");
  expectRefusal(await run("run asteroids --load good.json"), 'expected "asteroids"');
  expectRefusal(await run("replay good.json"), "expected a replay, found a save");
  expect(read("good.json")).toBe(good);
});

test("a replay that has been tampered with diverges at a named step", async () => {
  const { run, read, write } = inFolder();
  await run("run lunar-lander --steps 5 --record game.json");
  write("game.json", JSON.stringify({ ...JSON.parse(read("game.json")), inputs: [[5, 1, 0]] }));
  expectRefusal(await run("replay game.json"), "game.json: the replay diverged at step 5");
});

describe("an author's own game", () => {
  const ownCore = {
    "package.json": '{ "type": "module" }',
    "node_modules/@cosmic/core/package.json": '{ "type": "module", "main": "index.js" }',
    "node_modules/@cosmic/core/index.js": 'throw new Error("a second copy of core");',
  };

  test.each([
    ["src/game.ts", { "src/game.ts": coins() }],
    ["src/named.ts", { "src/named.ts": coins({ exported: "export const coins =" }) }],
    [
      "src/game.js",
      {
        "src/game.js": 'export { default } from "./rules.js";',
        "src/rules.js": coins({ types: false }),
      },
    ],
  ])("runs and replays from %s, beside its own copy of core", async (path, files) => {
    const { json } = inFolder({ ...ownCore, ...files });
    const played = await json(`run ${path} --seed 3 --record game.json`);
    expect(played).toMatchObject({ game: "coins", outcome: "done" });
    expect(played.score).toBeGreaterThan(0);
    expect(await json(`replay game.json --game ${path}`)).toEqual(played);
  });

  test("is never loaded because a replay names it", async () => {
    const { cwd, run, write } = inFolder({
      "trap.js": 'require("node:fs").writeFileSync("sprung", "");',
    });
    const header = { format: "cosmic-replay", formatVersion: 1, game: "./trap.js", version: 1 };
    write("game.json", JSON.stringify(header));
    expectRefusal(await run("replay game.json"), "give its module with --game");
    expect(existsSync(join(cwd, "sprung"))).toBe(false);
  });

  test.each([
    ["export const a = 1;", "src/game.ts exports no game"],
    ["let a = ;", "game.ts:1:9"],
    ['import "./gone.ts";', "Cannot find module './gone.ts'"],
    [`${coins({ exported: "export const a =" })} export const b = { ...a, name: "b" };`, "several"],
  ])("gets a clear error (%#)", async (source, words) => {
    expectRefusal(await inFolder({ "src/game.ts": source }).run("run src/game.ts"), words);
  });

  test("that throws leaves its replay, and the old save", async () => {
    const { run, read, json } = inFolder({
      "src/game.ts": coins().replace("() => ({ bet: 1 })", "(world) => ({ bet: world.steps })"),
      "save.json": "old",
    });
    const result = await run("run src/game.ts --save save.json --record game.json");
    expectRefusal(result, "Purse.tick: too bold");
    expect(read("save.json")).toBe("old");
    expect(await json("replay game.json --game src/game.ts")).toMatchObject({ steps: 5 });
  });
});

test("a picture holds its images, and does not say where they were", async () => {
  const { run, read } = inFolder({
    "art/my tile.svg": "<svg/>",
    "game.ts": `
      import { Body, bounded, defineGame, hud, image, sprite } from "@cosmic/core";
      const url = new URL("./art/my tile.svg", import.meta.url).href;
      const tile = image(url, { width: 8, height: 8 });
      class Tile extends Body {
        draw() { return [sprite(tile), hud(sprite(tile), { x: 5, y: 5 })]; }
      }
      export default defineGame({
        name: "tiles",
        space: bounded(100, 100),
        kinds: { Tile },
        start: (step) => void step.add(new Tile(), { x: 50, y: 50 }),
      });`,
  });
  await run("run game.ts --steps 1 --svg tiles.svg");
  const links = read("tiles.svg").match(/(?<=href=")[^#"]+/g);
  expect(links).toEqual([`data:image/svg+xml;base64,${btoa("<svg/>")}`]);
});
