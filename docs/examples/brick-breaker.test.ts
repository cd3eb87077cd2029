import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const example = join(import.meta.dirname, "brick-breaker");
const tutorial = readFileSync(join(import.meta.dirname, "../tutorial.md"), "utf8");

// A file that is shown twice ends up as it was last shown, for a reader too.
const blocks = tutorial.matchAll(/^```\w+ \[(.+)\]\n([\s\S]*?)^```$/gm);
const { "make-sound.js": script, ...shown } = Object.fromEntries(
  [...blocks].map(([, name, code]) => [name, code]),
);

test("the tutorial shows every text file of the example, whole, and no other", () => {
  const files = readdirSync(example, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => /\.(?!wav$)\w+$/.test(name))
    .map((name) => [name, readFileSync(join(example, name), "utf8")]);
  expect(shown).toEqual(Object.fromEntries(files));
});

test("its script makes the example's sound file", () => {
  const cwd = mkdtempSync(join(tmpdir(), "tutorial-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "src/assets"), { recursive: true });
  execFileSync(process.execPath, ["--input-type=module"], { cwd, input: script });
  const soundIn = (folder) => readFileSync(join(folder, "src/assets/fanfare.wav"), "base64");
  expect(soundIn(cwd)).toBe(soundIn(example));
});
