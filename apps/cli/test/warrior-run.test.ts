import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cosmic, folderWith, HAS_FULL_DEVICE, startCosmic } from "./support/cosmic.ts";

const state = (fuel: number) => `width 900
height 600
score 0
spaceship 450.0,300.0,0,0
fuel ${fuel}
asteroids_count 1
asteroid_small 440.0,300.0,0,1
bullets_count 0
upcoming_asteroids_count 1
upcoming_asteroid_large 10.0,10.0,0,2
`;

function desk(files: Record<string, string> = {}) {
  const cwd = folderWith({ "map.txt": state(2), "moves.in": "0001\n1000\n", ...files });
  return {
    cwd,
    run: (line: string) => cosmic(line.split(" "), { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
  };
}

const CRASH = "Score: -100 \t [Spaceship collided with asteroid 1]\nAdded asteroid 2\n";
const WARNINGS = "75% fuel warning: 1 remaining\n50% fuel warning: 1 remaining\n";
const LAST = "25% fuel warning: 0 remaining\n";

test("standard output is the game's messages alone, and the score goes to stderr", async () => {
  expect(await desk().run("warrior run map.txt --commands moves.in")).toEqual({
    stdout: `Cannot shoot due to low fuel\n${CRASH}${WARNINGS}${LAST}`,
    stderr: "Final score: -100\n",
    code: 0,
  });
});

test("a game can be traced in the other order, exported, recorded and replayed", async () => {
  const { run, read } = desk();
  const { stdout } = await run(
    "warrior run map.txt --commands moves.in --trace --fuel-first --export end.txt --record game.json",
  );
  expect(stdout).toBe(`Detailed Test Output Format
Frame <id> :: spaceship_pos :: asteroid_pos_ls :: bullet_pos_ls :: fuel :: score
Frame 0 :: spaceship 450.0,300.0,0,0 :: [asteroid_small 440.0,300.0,0,1] :: [] :: 2 :: 0
Cannot shoot due to low fuel
${WARNINGS}${CRASH}Frame 1 :: spaceship 450.0,300.0,0,0 :: [asteroid_large 10.0,10.0,0,2] :: [] :: 1 :: -100
${LAST}`);
  expect(read("end.txt")).toContain("score -100\nspaceship 460.0,300.0,0,0\nfuel 0\n");
  const replayed = JSON.parse((await run("replay game.json --json")).stdout);
  expect(replayed).toMatchObject({ steps: 2, score: -100, outcome: "out-of-fuel" });
});

test.each([
  ["bad.txt", "Error: invalid data type in line 2\n"],
  ["missing.txt", "Error: unable to open missing.txt\n"],
  [".", "Error: unable to open .\n"],
])("the state %s gets its exact line alone", async (path, stderr) => {
  const { run } = desk({ "bad.txt": "width 900\nheight tall\n" });
  const result = await run(`warrior run ${path} --bot greedy --trace`);
  expect(result).toEqual({ stdout: "", stderr, code: 1 });
});

test.each([
  ["--commands short.in", /ran out.*line 2/],
  ["--commands typo.in", /line 2.*"10O0"/],
  ["--bot greedy --variant laser", /cannot hold the variant laser/],
  ["--bot greedy --variant lazer", /choose from duel, refuel, shatter, laser/],
  ["--bot greedy --rival greedy", /needs --variant duel/],
  ["--bot greedy --commands moves.in", /cannot be used with/],
  ["--trace", /--commands FILE or --bot NAME/],
])("%s fails in one line, and leaves the export's file whole", async (options, message) => {
  const { run, read } = desk({ "short.in": "0000\n", "typo.in": "0000\n10O0\n" });
  const { stderr, code } = await run(`warrior run map.txt --export map.txt ${options}`);
  expect(stderr).toMatch(message);
  expect([stderr.split("\n").length, code, read("map.txt")]).toEqual([2, 1, state(2)]);
});

test.runIf(HAS_FULL_DEVICE)(
  "an export that cannot be written fails, and the replay is still kept",
  async () => {
    const { run, cwd } = desk();
    const { stderr, code } = await run(
      "warrior run map.txt --bot greedy --export /dev/full --record game.json",
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining("cannot write /dev/full")]);
    expect(readdirSync(cwd).sort()).toEqual(["game.json", "map.txt", "moves.in"]);
  },
);

test("variants combine, and a duel gives both scores", async () => {
  const { stderr, code } = await desk({ "map.txt": state(40) }).run(
    "warrior run map.txt --bot greedy --variant duel --variant Refuel,shatter --rival greedy",
  );
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/^Final score: -?\d+\nPlayer 2: Final score: -?\d+\n$/),
  ]);
});

test("a closed pipe ends even an endless game quietly", async () => {
  const endless = state(1e15).replace(/_count 1\nasteroid.*/, "_count 0");
  const { cwd } = desk({ "map.txt": endless });
  const { child, finished } = startCosmic("warrior run map.txt --bot greedy --trace".split(" "), {
    cwd,
  });
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await finished).toMatchObject({ stderr: "", code: 0 });
});

test("a generated map is the one that `cosmic run` plays for that seed", async () => {
  const { stdout } = await cosmic(["warrior", "generate", "--seed", "7"]);
  const { run } = desk({ "map.txt": stdout });
  const { score } = JSON.parse(
    (await run("run cosmic-warrior --seed 7 --steps 999 --json")).stdout,
  );
  expect((await run("warrior run map.txt --bot greedy")).stderr).toBe(`Final score: ${score}\n`);
  expect((await run("warrior generate --seed 7 --preset large")).stdout).toMatch(
    /^width (1800|2000)\n/,
  );
});
