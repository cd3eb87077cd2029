import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RELAY_LIMITS } from "@cosmic/net/relay";
import { HOST_LIMITS } from "@cosmic/server";
import { expect, onTestFinished, test } from "vitest";
import { cosmic, expectRefusal, folderWith, PATIENTLY, startCosmic } from "./support/cosmic.ts";
import { startRelay, TEAM } from "./support/relay.ts";

test("Cosmic Warrior's duel plays online, and a game of turns ends as it does alone", async () => {
  const { url } = await startRelay();
  const duel = [
    "run",
    "cosmic-warrior",
    "--variant",
    "duel",
    "--steps",
    "20",
    "--room",
    `${url}/duel`,
  ];
  const lander = ["run", "lunar-lander"];
  const [one, other, online, alone] = await Promise.all(
    [duel, duel, [...lander, "--room", `${url}/moon`], lander].map((args) => cosmic(args)),
  );
  expect(one.stdout).toContain("after 20 steps");
  expect(other).toEqual(one);
  // The hashes differ, since the world holds its players' names.
  expect([online.code, online.stdout.split("hash")[0]]).toEqual([0, alone.stdout.split("hash")[0]]);
});

test("another game is turned away, and a relay that is stopped says so", async () => {
  const relay = await startRelay();
  const room = ["--room", `${relay.url}/friday`];
  const waiting = cosmic(["run", "asteroids", ...TEAM, ...room]);
  await expect.poll(relay.health, PATIENTLY).toMatchObject({ rooms: 1 });
  expectRefusal(await cosmic(["run", "lunar-lander", ...room]), "another game: asteroids");
  expectRefusal(await cosmic(["relay", "--port", String(relay.port)]), "it is in use");
  relay.child.kill("SIGTERM");
  expectRefusal(await waiting, "The relay has shut down");
  expect(await relay.finished).toMatchObject({ code: 0, stderr: "" });
});

test("worlds that part on the very last step fail for both peers", async () => {
  const { url } = await startRelay();
  const game = join(folderWith(), "dice.ts");
  writeFileSync(
    game,
    `import { defineGame, Flyer, torus } from "@cosmic/core";
    class Die extends Flyer { face = 0; tick() { this.face = process.pid; } }
    export default defineGame({
      name: "dice", space: torus(9, 9), players: 2, kinds: { Die }, start: (step) => step.add(new Die()),
    });`,
  );
  const run = () => cosmic(["run", game, "--steps", "30", "--room", `${url}/dice`]);
  for (const result of await Promise.all([run(), run()])) {
    expectRefusal(result, "games differ at step 30");
  }
});

test("programs start with whoever came, and a watcher is given no file of a match that is on", async () => {
  const relay = await startRelay("--rooms", "1", "--memory-bytes", "32M");
  const cwd = folderWith({
    "party.ts": `import { defineGame, torus } from "@cosmic/core";
    export default defineGame({
      name: "party", space: torus(9, 9), players: 8, online: { minPlayers: 2 }, kinds: {}, start() {},
    });`,
  });
  const args = (room, ...more) => ["run", "party.ts", "--room", `${relay.url}/${room}`, ...more];
  const players = [0, 1].map(() =>
    startCosmic(args("a", "--players", "2", "--steps", "99999"), { cwd }),
  );
  onTestFinished(() => players.forEach(({ child }) => void child.kill()));
  await expect.poll(relay.health, PATIENTLY).toMatchObject({ connections: 2 });
  const [watcher, other] = await Promise.all([
    cosmic(args("a", "--steps", "5", "--save", "s.json", "--record", "r.json"), { cwd }),
    cosmic(args("b"), { cwd }),
  ]);
  expect(watcher).toMatchObject({ code: 1, stdout: expect.stringContaining("after 5 steps") });
  expect(watcher.stderr).toContain("s.json is not written: the match is still on");
  expect(readdirSync(cwd).filter((name) => name.endsWith(".json"))).toEqual([]);
  expectRefusal(other, "The relay is full");
});

test.each([
  ["relay", RELAY_LIMITS],
  ["host", HOST_LIMITS],
])("the help gives each limit of a %s a flag, with its default", async (command, defaults) => {
  const help = (await cosmic([command, "--help"])).stdout.split("Limits:")[1]!;
  const rows = [...help.matchAll(/--([a-z-]+) <.*?\(default:\s+(\d+)([KMG]?)\)/gs)];
  const limits = rows.map(([, flag, number, unit]) => [
    flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    Number(number) * 1024 ** ["", "K", "M", "G"].indexOf(unit),
  ]);
  expect(Object.fromEntries(limits)).toEqual(defaults);
});

test("Ctrl-C gives up the seat", async () => {
  const relay = await startRelay();
  const { child, finished } = startCosmic([
    "run",
    "asteroids",
    ...TEAM,
    "--room",
    `${relay.url}/a`,
  ]);
  await expect.poll(relay.health, PATIENTLY).toMatchObject({ rooms: 1 });
  child.kill("SIGINT");
  expect(await finished).toMatchObject({ code: 130, stdout: "" });
  await expect.poll(relay.health, PATIENTLY).toMatchObject({ rooms: 0 });
});

test.each([
  [["run", "asteroids", "--room", "friday"], "a relay's address and a room's name"],
  [["run", "asteroids", "--room", "ws://127.0.0.1:4174/"], "a room's name"],
  [["run", "asteroids", "--room", "ws://127.0.0.1:4174/a", "--load", "x"], "cannot be used with"],
  [["relay", "--port", "0", "--origin", "example.com"], "--origin: expected an origin"],
  [["relay", "--port", "0", "--memory-bytes", "lots"], "such as 65536, 64K"],
])("%j is refused", async (args, words) => {
  expectRefusal(await cosmic(args), words);
});
