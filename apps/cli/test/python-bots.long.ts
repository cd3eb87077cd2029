import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { exportState, generateMap } from "@cosmic/warrior";
import { expect, test } from "vitest";
import { cosmic, expectRefusal, folderWith } from "./support/cosmic.ts";

const fixture = (path: string) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));

/** One shot straight ahead scores 150, in a game of ten frames or so. */
const SITTING_DUCK = `width 900
height 600
score 0
spaceship 100.0,300.0,0,0
fuel 12
asteroids_count 1
asteroid_small 200.0,300.0,0,7
bullets_count 0
upcoming_asteroids_count 1
upcoming_asteroid_large 700.0,100.0,0,8
`;

function player(action: string, top = "") {
  const body = action.replace(/^/gm, "        ");
  return `${top}\nclass Player:\n    def action(self, ship, asteroids, bullets, fuel, score):\n${body}\n`;
}

async function play(source: string, siblings: Record<string, string> = {}, env = {}) {
  const cwd = folderWith({ "map.txt": SITTING_DUCK, "my bot/player.py": source, ...siblings });
  const args = ["warrior", "run", "map.txt", "--bot", "my bot/player.py", "--time-limit", "120000"];
  return { cwd, result: await cosmic(args, { cwd, env }) };
}

async function stderrOf(source: string, siblings: Record<string, string> = {}) {
  return (await play(source, siblings)).result.stderr;
}

const SHOOT = "return (False, False, False, fuel == 12)";

test.each([
  [1, "basic"],
  [2, "complex"],
  [3, "large"],
] as const)(
  "a bot sees and scores what it does on a Python engine (%i, %s)",
  async (seed, size) => {
    const cwd = folderWith({ "map.txt": exportState(generateMap(seed, size)) });
    const engine = ["-B", fixture("engine/engine.py"), "map.txt", fixture("hunter")];
    const expected = execFileSync("python3", engine, { cwd, encoding: "utf8", maxBuffer: 1e8 });
    const bot = ["--bot", fixture("hunter/player.py"), "--time-limit", "120000"];
    const { stdout, stderr } = await cosmic(["warrior", "run", "map.txt", ...bot], { cwd });
    expect(stdout).toContain("has shot asteroid");
    // The bot's last print and the final score travel by different pipes, so either may be first.
    const inOrder = (text: string) => {
      const lines = text.split("\n").filter(Boolean);
      return lines.sort((a, b) => Number(a.startsWith("Final")) - Number(b.startsWith("Final")));
    };
    expect(inOrder(stderr)).toEqual(inOrder(expected));
  },
);

test("printing, reading input and meddling leave the game as it was", async () => {
  const clean = (await play(player(SHOOT))).result;
  const { cwd, result } = await play(
    player(
      `assert (ship.x, ship.radius, asteroids[0].angle) == (100.0, 12, 0)
ship.x, ship.radius = -1, 500
asteroids[0].turn_left()
asteroids.clear()
bullets.append("junk")
print("é", sys.stdin.read())
os.write(1, b"raw")
${SHOOT}`,
      'import os, sys\nprint("loading")',
    ),
  );
  expect(clean.stdout).toContain("Score: 150");
  expect(result.stdout).toBe(clean.stdout);
  expect(result.stderr).toMatch(/^loading\né \nraw/);
  expect(result.stderr).not.toContain("lost");
  expect(readdirSync(join(cwd, "my bot"))).toEqual(["player.py"]);
});

test("an exception loses one move, and is told with its line", async () => {
  expect(await stderrOf(player(`1 / (fuel - 5)\n${SHOOT}`))).toBe(
    "Final score: 150\nmy bot/player.py lost 1 move; first on move 6: " +
      "ZeroDivisionError: division by zero (player.py, line 4)\n",
  );
});

test.each(["None", "(True, False)", "'1001'", "[0, 0, 0, 1, 0]"])("%s is no move", async (move) => {
  expect(await stderrOf(player(`return ${move}`))).toContain(
    `first on move 1: TypeError: expected (thrust, left, right, fire), found ${move}\n`,
  );
});

test("exiting forfeits the game", async () => {
  const { result } = await play(player("raise SystemExit(4)"));
  expectRefusal(result, "forfeited the game on move 1: exited with code 4");
});

test("stale files beside a bot give way, but lend it what they alone have", async () => {
  const siblings = {
    "my bot/config.py": "speed = {'bullet': 1}\nmy_range = 100",
    "my bot/space_object.py": `class SpaceObject:
    def move_forward(self): raise NotImplementedError
    def gap(self, other): return other.x - self.x`,
    "my bot/notes.txt": "12",
  };
  const top = `import pygame, config
from pygame.locals import *
from config import *
pygame.init()
WHEN = int(open("notes.txt").read())`;
  const action = `assert config.speed["bullet"] == 30 and fuel_warning_threshold == (75, 50, 25)
asteroids[0].move_forward()
return (0, 0, 0, fuel == WHEN and ship.gap(asteroids[0]) == my_range + 3)`;
  expect(await stderrOf(player(action, top), siblings)).toBe("Final score: 150\n");
});

test("a stale file is not even run unless it is needed", async () => {
  const stale = { "my bot/config.py": "print('stale')", "my bot/space_object.py": "def (" };
  const top = "import config\nfrom space_object import SpaceObject";
  expect(await stderrOf(player(SHOOT, top), stale)).toBe("Final score: 150\n");
});

test("a bot that leaves things to chance plays the same game twice", async () => {
  const source = player(`print(random.random(), {"a", "b", "c"})\n${SHOOT}`, "import random");
  const prints = async () => (await stderrOf(source)).replace(/Final.*\n/, "");
  expect(await prints()).toBe(await prints());
});

test.each([
  ["import gone", "ModuleNotFoundError: No module named 'gone' (player.py, line 1)"],
  ["\ndef (", "SyntaxError: invalid syntax (player.py, line 2)"],
  ["class Bot: pass", "ImportError: expected a class Player with a method action()"],
])("%j cannot start, and is told why", async (source, words) => {
  expectRefusal((await play(source)).result, `my bot/player.py could not start: ${words}`);
});

test("a missing python3 is named", async () => {
  const { result } = await play(player(SHOOT), {}, { PATH: folderWith() });
  expectRefusal(result, "python3 is not installed, or not on the PATH");
});
