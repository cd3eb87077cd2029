import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { coins } from "./support/coins.ts";
import { BIN, cosmic, folderWith, PATIENTLY } from "./support/cosmic.ts";

const RELAY = fileURLToPath(
  new URL("../../../packages/play/test/terminal/support/relay.py", import.meta.url),
);

/** Starts the command on a real pseudo-terminal. */
function inTerminal(command: string, cwd?: string, home = folderWith()) {
  // Each system has its own variable for where the user's data goes.
  const data = { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const relay = spawn("python3", [RELAY, process.execPath, BIN, ...command.split(" ")], {
    cwd,
    env: { ...process.env, ...data, TERM: "xterm-256color" },
  });
  onTestFinished(() => void relay.stdin.destroy());
  let output = "";
  relay.stdout.setEncoding("utf8").on("data", (more) => {
    output += more;
  });
  const shown = () => stripVTControlCharacters(output);
  return {
    shows: (words: RegExp) => expect.poll(shown, PATIENTLY).toMatch(words),
    type: (keys: string) => relay.stdin.write(`${JSON.stringify({ keys })}\n`),
    hangUp: () => relay.stdin.write('{"hangUp": true}\n'),
    ended: text(relay.stderr).then(JSON.parse),
  };
}

test("a game played in the terminal is recorded, and can be watched", async () => {
  const cwd = folderWith();
  const playing = inTerminal('play lunar-lander --setup {"altitude":1} --record game.json', cwd);
  await playing.shows(/Enter/);
  playing.type("\r");
  await playing.shows(/Thrust/i);
  playing.type("\r");
  await playing.shows(/Eagle/);
  playing.type("\x03");
  expect(await playing.ended).toMatchObject({ modesRestored: true });
  expect((await cosmic(["replay", "game.json"], { cwd })).stdout).toContain("won after 1 step,");

  const watching = inTerminal("replay game.json --watch", cwd);
  await watching.shows(/Eagle/);
  watching.type("q");
  expect(await watching.ended).toEqual({ code: 0, modesRestored: true });
});

test("an unfinished game is kept in the user's data folder", async () => {
  const home = folderWith();
  const first = inTerminal("play lunar-lander", undefined, home);
  await first.shows(/Enter/);
  first.type("\r");
  await first.shows(/Thrust/i);
  first.type("\r");
  // Only the cells that change are written, so this is the new altitude.
  await first.shows(/199/);
  first.type("\x03");
  await first.ended;
  await inTerminal("play lunar-lander", undefined, home).shows(/Continue/);
});

test("closing the window does not lose the recording", async () => {
  const cwd = folderWith();
  const { shows, hangUp, ended } = inTerminal("play asteroids --record game.json", cwd);
  await shows(/Enter/);
  hangUp();
  await ended;
  expect((await cosmic(["replay", "game.json"], { cwd })).stdout).toContain("asteroids: running");
});

test("a flyer that throws does not lose the recording", async () => {
  const cwd = folderWith({ "src/game.ts": coins() });
  const { shows, type, ended } = inTerminal("play src/game.ts --record game.json", cwd);
  await shows(/Enter/);
  type("\r1\r5\r");
  await shows(/error: .*too bold/);
  expect(await ended).toEqual({ code: 1, modesRestored: true });
  const { stdout } = await cosmic(["replay", "game.json", "--game", "src/game.ts"], { cwd });
  expect(stdout).toContain("running after 1 step,");
});

test("the lander's dialogue can be typed, and Ctrl-D leaves the shell a line of its own", async () => {
  const { shows, type, ended } = inTerminal("lander");
  await shows(/amount\? $/);
  type("2\r");
  await shows(
    /amount\? 2\r\nLander Status: Altitude 206, Velocity 6, Fuel 28\r\nThrust amount\? $/,
  );
  type("\x04");
  await shows(/Fuel 28\r\nThrust amount\? \r\n$/);
  expect(await ended).toMatchObject({ code: 0 });
});

test("a batch shows its progress, and then its table", async () => {
  const { shows, ended } = inTerminal("arena lunar-lander --bot autopilot --seeds 1-2");
  await shows(/░{30} 0\/2 games\r█{15}░{15} 1\/2 games\r█{30} 2\/2 games\rRank/);
  expect(await ended).toMatchObject({ code: 0 });
});
