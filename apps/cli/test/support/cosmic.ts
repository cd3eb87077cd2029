import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

/** The built command. Set COSMIC_BIN to test another copy, such as an installed one. */
export const BIN =
  process.env.COSMIC_BIN ?? fileURLToPath(new URL("../../bin/cosmic.js", import.meta.url));

interface Options {
  cwd?: string;
  env?: Record<string, string>;
}

/** Starts the real command. `output` fills as it prints, and `finished` waits for its end. */
export function startCosmic(args: string[], { cwd, env }: Options = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  const finished = once(child, "close").then(([code]) => ({ ...output, code }));
  return { child, output, finished };
}

/** Runs the real command to its end. */
export function cosmic(args: string[], options: Options & { input?: string } = {}) {
  const { child, finished } = startCosmic(args, options);
  child.stdin.end(options.input);
  return finished;
}

/** A folder holding these files, which is removed after the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cosmic-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Checks that a command failed with one line on stderr and nothing on stdout. */
export function expectRefusal(
  { code, stdout, stderr }: Awaited<ReturnType<typeof cosmic>>,
  words: string,
) {
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(stderr).toContain(words);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
}

/** Linux's /dev/full looks writable, and then fails as a full disk does. */
export const HAS_FULL_DEVICE = existsSync("/dev/full");

/** For `expect.poll`, on a machine that may be busy. */
export const PATIENTLY = { timeout: 120_000 };
