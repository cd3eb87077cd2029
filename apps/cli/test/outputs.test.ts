import { execFileSync } from "node:child_process";
import { chmodSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { World } from "@cosmic/core";
import lunarLander from "@cosmic/lunar-lander";
import { exportState, generateMap } from "@cosmic/warrior";
import { expect, test } from "vitest";
import { coins } from "./support/coins.ts";
import { BIN, cosmic, expectRefusal, folderWith } from "./support/cosmic.ts";

const map = exportState(generateMap(1, "basic"));
const utf16 = (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
const save = World.start(lunarLander).save();

function desk() {
  const cwd = folderWith({
    "map.txt": map,
    "wide.txt": utf16(map),
    "moves.in": "0000\n",
    "save.json": save,
    "kept/idle--seed-2.json": save,
    "cave.xml": '<?xml version="1.0"?>\n<map version="1.10"></map>',
    "cave.json": '{ "height": 1, "type": "map" }',
    "src/game.ts": `import "./prices.json"; ${coins()}`,
    "src/prices.json": "[1]",
    "bot.js": 'import "./weights.json"; export default () => ({});',
    "weights.json": "[1]",
    "locked.json": "old",
    "package.json": "{}",
  });
  symlinkSync("moves.in", join(cwd, "soft"));
  symlinkSync("new.json", join(cwd, "dangling"));
  linkSync(join(cwd, "moves.in"), join(cwd, "hard"));
  chmodSync(join(cwd, "locked.json"), 0o444);
  const contents = () =>
    readdirSync(cwd, { recursive: true, encoding: "utf8" }).map((name) => {
      const isFile = statSync(join(cwd, name), { throwIfNoEntry: false })?.isFile();
      return [name, isFile && readFileSync(join(cwd, name), "latin1")];
    });
  return { cwd, contents, run: (line: string) => cosmic(line.split(" "), { cwd }) };
}

const scripted = "warrior run map.txt --commands moves.in";

test.each([
  ["warrior leaderboard --bot greedy --html map.txt wide.txt", "over map.txt: it holds a map"],
  ["warrior leaderboard --bot idle --replays a/b --html wide.txt map.txt", "it holds a map"],
  [`${scripted} --record kept/../map.txt`, "it is being read as a map (map.txt)"],
  [`${scripted} --export soft`, "read as a list of commands"],
  [`${scripted} --export hard`, "read as a list of commands"],
  ["run lunar-lander --record save.json", "it holds a save"],
  ["run lunar-lander --svg cave.xml", "it holds a Tiled map"],
  ["run lunar-lander --save cave.json", "it holds a Tiled map"],
  ["run lunar-lander --save bot.js", "it holds a module"],
  ["run lunar-lander --save package.json", "it holds a project's settings"],
  ["run lunar-lander --save locked.json", "cannot write locked.json: it is read-only"],
  ["run lunar-lander --save a.json --svg no/a.svg", "cannot write no/a.svg: no such folder"],
  ["run lunar-lander --save new.json --record dangling", "dangling is given for two outputs"],
  ["run src/game.ts --save src/prices.json", "read as a module"],
  ["arena lunar-lander --bot bot.js --html weights.json", "read as a module"],
  ["arena lunar-lander --bot idle --replays kept", "idle--seed-2.json: it holds a save"],
  ["arena lunar-lander --bot idle --replays a --html a/idle--seed-3.json", "for two outputs"],
])("%s is refused, and changes nothing", async (command, words) => {
  const { run, contents } = desk();
  const before = contents();
  expectRefusal(await run(command), words);
  expect(contents()).toEqual(before);
});

test("a file may be replaced by a later one of its own kind", async () => {
  const { run } = desk();
  const again = "run lunar-lander --load save.json --steps 2 --save save.json --record r --svg s";
  await run(again);
  expect((await run(again)).stdout).toContain("after 4 steps");
  expect((await run("warrior run map.txt --bot greedy --export map.txt")).code).toBe(0);
});

test("a recording on standard output is added to a log, in order", () => {
  const cwd = folderWith({ log: "earlier\n", saves: "earlier\n" });
  const line = '"$0" "$1" run lunar-lander --record /dev/stdout --save /dev/fd/3 >> log 3>> saves';
  execFileSync("sh", ["-c", line, process.execPath, BIN], { cwd });
  expect(readFileSync(join(cwd, "log"), "utf8")).toMatch(
    /^earlier\n.*cosmic-replay.*\nlunar-lander: won.*\n$/,
  );
  expect(readFileSync(join(cwd, "saves"), "utf8")).toMatch(/^earlier\n.*cosmic-save/);
});

test("a map saved as UTF-16 plays as the clean one does", async () => {
  const { run } = desk();
  const clean = await run("warrior run map.txt --bot greedy");
  expect(clean.code).toBe(0);
  expect(await run("warrior run wide.txt --bot greedy")).toEqual(clean);
});
