import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { emulator } from "./support/emulator.ts";

const support = (name: string) => fileURLToPath(new URL(`support/${name}`, import.meta.url));
const hasPty = spawnSync("python3", ["-c", "import pty, termios"]).status === 0;
let outDir: string;

beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), "cosmic-terminal-"));
  await build({
    config: false,
    entry: [support("program.ts")],
    outDir,
    format: "cjs",
    outExtension: () => ({ js: ".cjs" }),
    noExternal: [/./],
    silent: true,
    esbuildOptions: (options) => void Object.assign(options, { conditions: ["@cosmic/source"] }),
  });
});

afterAll(() => rmSync(outDir, { recursive: true, force: true }));

/** Starts the game on a pseudo-terminal, and gets as far as playing it. */
async function play(env = {}, shell: string[] = []) {
  const relay = spawn(
    "python3",
    [support("relay.py"), ...shell, process.execPath, join(outDir, "program.cjs")],
    {
      env: { PATH: process.env.PATH, TERM: "xterm-256color", ...env },
    },
  );
  onTestFinished(() => void relay.stdin.destroy());
  const screen = emulator();
  let output = "";
  relay.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    screen.terminal.write(text);
  });
  const ended = Promise.all([textOf(relay.stderr), once(relay, "close")]);
  const order = (order: object) => relay.stdin.write(`${JSON.stringify(order)}\n`);
  const shows = (text: string | RegExp) =>
    expect.poll(screen.text, { timeout: 60_000 }).toMatch(text);
  await shows("Press Enter to start");
  order({ keys: "\r" });
  await shows("Space fire");
  return {
    ...screen,
    order,
    shows,
    output: () => output,
    ended: ended.then(([report]) => JSON.parse(report)),
  };
}

describe.skipIf(!hasPty)("on a real pseudo-terminal, which needs python3", () => {
  it("draws in coloured braille, takes keys without echoing them, and follows a resize", async () => {
    const { order, shows, terminal, lines, output } = await play();
    order({ keys: " zzz" });
    await shows(/Shots 1 red.*[⠁-⣿]/s);
    expect(output()).toContain("38;5;196");
    expect(output()).not.toContain("zzz");
    terminal.resize(120, 40);
    order({ size: [120, 40] });
    await expect.poll(() => lines()[39], { timeout: 60_000 }).toContain("Q quit");
    expect(lines().findIndex((line) => line.includes("Q quit"))).toBe(39);
  });

  it("gives the program time to save its recording when the window is closed", async () => {
    const RECORD = join(outDir, "inputs.json");
    const { order, shows, ended } = await play({ RECORD });
    order({ keys: " " });
    await shows("Shots 1");
    order({ hangUp: true });
    expect(await ended).toEqual({ code: -constants.signals.SIGHUP });
    expect(JSON.parse(readFileSync(RECORD, "utf8")).length).toBeGreaterThan(0);
  });

  it.each(["Ctrl-Z", "SIGTSTP"])("gives way to the shell on %s, and comes back", async (cause) => {
    const PID_FILE = join(outDir, "pid");
    const job = `sh -c 'echo $$ > "$PID_FILE"; exec "$@"' - "$@"`;
    const script = `${job}; echo "Stopped by $(kill -l $?)"; read line; echo "Read $line"; read; fg`;
    const { order, shows, terminal } = await play({ PID_FILE }, ["bash", "-mc", script, "-"]);
    if (cause === "Ctrl-Z") order({ keys: "\x1a" });
    else process.kill(Number(readFileSync(PID_FILE, "utf8")), "SIGTSTP");
    await shows("Stopped by TSTP");
    order({ keys: "hello\r" });
    await shows(/^hello\s+Read hello/m);
    expect(terminal.buffer.active.type).toBe("normal");
    order({ keys: "\r" });
    await shows("Paused");
    order({ keys: "p" });
    await shows("Space fire");
    order({ keys: " " });
    await shows("Shots 1");
    order({ keys: "q" });
    await shows("Recorded something");
  });

  it("sets no colour under NO_COLOR", async () => {
    const { output } = await play({ NO_COLOR: "1" });
    expect(new Set(output().match(/(?<=\[)[\d;]*m/g))).toEqual(new Set(["0m", "1m", "22m"]));
  });

  it.each([
    ["Q", { keys: "q" }, 0, "Recorded something"],
    ["Ctrl-C", { keys: "\x03" }, 0, "Recorded something"],
    ["SIGTERM", { signal: "SIGTERM" }, 143, "Recorded something"],
    ["a flyer's error", { keys: "x" }, 1, "Failed: Skiff.tick: hull breached"],
    ["an error elsewhere", { signal: "SIGUSR2" }, 1, "stray fault"],
  ])("puts the terminal back after %s", async (_, cause, code, lastWords) => {
    const { order, shows, ended, terminal, output } = await play();
    order({ keys: " " });
    await shows("Shots 1");
    order(cause);
    expect(await ended).toEqual({ code, modesRestored: true });
    await shows(lastWords);
    expect(terminal.buffer.active.type).toBe("normal");
    expect(terminal.modes).toMatchObject({
      wraparoundMode: true,
      sendFocusMode: false,
      mouseTrackingMode: "none",
    });
    expect(output().match(/\[(\?25[lh]|>15u|<u)/g)).toEqual(["[?25l", "[>15u", "[<u", "[?25h"]);
  });
});

it("says so when there is no terminal", () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(outDir, "program.cjs")], {
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toBe("Failed: this needs a terminal, and standard output is not one\n");
});
