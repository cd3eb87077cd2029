import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportState, generateMap, greedy, importState, runGame } from "@cosmic/warrior";
import { expect, test } from "vitest";
import { cosmic, expectRefusal, folderWith, HAS_FULL_DEVICE } from "./support/cosmic.ts";

const maps = {
  "one.txt": exportState(generateMap(1, "basic")),
  "two.txt": exportState(generateMap(2, "basic")),
};
const greedyOn = (map: keyof typeof maps) => runGame(importState(maps[map]), greedy).score;

function rank(cwd: string, ...args: string[]) {
  return cosmic(["warrior", "leaderboard", "--time-limit", "120000", ...args], { cwd });
}

test("the table has the course's columns", async () => {
  const args = "--bot idle --bot greedy one.txt two.txt".split(" ");
  const { stdout, stderr } = await rank(folderWith(maps), ...args);
  const [headings, first, second] = stdout.split("\n").map((line) => line.trim().split(/ +/));
  expect(headings?.join()).toBe("Rank,Identifier,Timestamp,one,two,Total,ms/move,Faults");
  expect(first?.slice(0, 2)).toEqual(["1", "greedy"]);
  expect(first?.slice(3, 5).map(Number)).toEqual([greedyOn("one.txt"), greedyOn("two.txt")]);
  expect(second?.slice(0, 2)).toEqual(["2", "idle"]);
  expect(stderr).toBe("");
});

test("a module plays as the assignment's player, and its game can be watched again", async () => {
  const cwd = folderWith({
    ...maps,
    "<b>mine.ts": `
      import { greedy, type Player, SpaceObject } from "@cosmic/warrior";
      export default class Mine implements Player {
        action(...sight: Parameters<Player["action"]>) {
          if (!(sight[0] instanceof SpaceObject)) throw new Error("not a space object");
          const { thrust, left, right, fire } = greedy.action(...sight);
          return [thrust, left, right, fire] as const;
        }
      }`,
    "typo.js": "export default { action: () => ({ thurst: true }) };",
  });
  const flags = "--bot <b>mine.ts --bot typo.js --json --html board.html --replays kept one.txt";
  const [mine, typo] = JSON.parse((await rank(cwd, ...flags.split(" "))).stdout).standings;
  expect(mine).toMatchObject({ rank: 1, scores: { one: greedyOn("one.txt") }, faults: 0 });
  expect(typo.firstFault).toContain('one, move 1: "thurst" is not one of the controls');
  const { stdout } = await cosmic(["replay", "kept/b-mine-ts--one.json", "--json"], { cwd });
  expect(JSON.parse(stdout).score).toBe(mine.total);
  expect(readFileSync(join(cwd, "board.html"), "utf8")).toContain("&#60;b&#62;mine.ts");
});

test("maps and bots of the same name stay apart", async () => {
  const cwd = folderWith({ "a/map.txt": maps["one.txt"], "b/map.txt": maps["two.txt"] });
  const flags = "--bot idle --bot idle --json a/map.txt b/map.txt".split(" ");
  expect(JSON.parse((await rank(cwd, ...flags)).stdout)).toMatchObject({
    columns: ["a/map.txt", "b/map.txt"],
    standings: [{ identifier: "idle" }, { identifier: "idle (2)", rank: 1 }],
  });
});

test.runIf(HAS_FULL_DEVICE)("a page that cannot be written does not lose the table", async () => {
  const flags = "--bot idle --html /dev/full one.txt".split(" ");
  const { stdout, stderr, code } = await rank(folderWith(maps), ...flags);
  expect(stdout).toContain("idle");
  expect([code, stderr]).toEqual([1, expect.stringContaining("cannot write /dev/full")]);
});

test.each([
  ["--bot idle one.txt bad.txt", "bad.txt: invalid data type in line 1"],
  ["--bot idle gone.txt", "unable to open gone.txt"],
  ["--bot gredy one.txt", 'unknown bot "gredy": expected greedy, champion'],
  ["--bot one.txt one.txt", "it is not executable"],
  ["--bot idle one.txt --replays one.txt", "cannot make the folder one.txt"],
])("%s is refused before any game", async (flags, words) => {
  const cwd = folderWith({ ...maps, "bad.txt": "width wide\n" });
  expectRefusal(await rank(cwd, ...flags.split(" ")), words);
});
