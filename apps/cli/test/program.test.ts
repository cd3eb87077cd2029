import { expect, test } from "vitest";
import { cosmic, expectRefusal, PATIENTLY, startCosmic } from "./support/cosmic.ts";

test.each(["", "run", "replay", "play", "serve", "lander", "arena", "warrior leaderboard"])(
  "cosmic %s --help has examples",
  async (command) => {
    const { stdout, code } = await cosmic([...command.split(" ").filter(Boolean), "--help"]);
    expect(stdout).toContain(`Examples:\n  cosmic ${command}`);
    expect(code).toBe(0);
  },
);

test.each([
  ["rnu", "Did you mean run?"],
  ["run pong", 'unknown game "pong": expected asteroids, cosmic-warrior'],
  ["run asteroids --seed -1", "Expected a whole number from 0 to 4294967295"],
  ["run asteroids --steps 1.5", "Expected a whole number from 0 up"],
  ["run asteroids --setup [1]", "Expected a JSON object"],
  ['run asteroids --setup {"mode":"easy"}', "setup.mode"],
  ["run asteroids --save a --record ./a", "./a is given for two outputs"],
  ["run missing.ts", "cannot load missing.ts: no such file"],
  ["replay missing.json", "cannot read missing.json: no such file"],
  ["warrior leaderboard map.txt", "required option '--bot <bot>'"],
  ["warrior run map.txt --bot greedy --export a --record ./a", "given for two outputs"],
  ["arena asteroids --bot .", "cannot run .: it is a folder"],
  ...["asteroids", "cosmic-warrior", "ion-puzzler", "lunar-lander", "moon-caves"].map((game) => [
    `run ${game} --variant misspelt`,
    "setup.misspelt",
  ]),
  ["arena asteroids --bot idle --seeds 5-1", "rising ranges"],
  ["arena asteroids --bot idle --seeds 0-4000000000", "at most 100000 seeds"],
  ["serve --port 65536", "from 0 to 65535"],
  ["play asteroids", "terminal"],
  ["play asteroids --record no/such/folder.json", "no such folder"],
])("cosmic %s is refused in one line", async (command, words) => {
  expectRefusal(await cosmic(command.split(" ")), words);
});

test("a closed pipe ends the command quietly", async () => {
  const { child, output, finished } = startCosmic(["lander"]);
  await expect.poll(() => output.stdout, PATIENTLY).toContain("Thrust amount? ");
  child.stdout.destroy();
  child.stdin.write("0\n");
  expect(await finished).toMatchObject({ code: 0, stderr: "" });
});
