import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { describeInBrowser, launchChromium } from "@cosmic/browser-testing";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { bundle } from "./support/bundle.ts";
import { files, read } from "./support/workspace.ts";

// These were written by a release, and every later one must open them. Add files; never edit one.
const frozen = files
  .filter((path) => /^apps\/checks\/fixtures\/.*\.(save|replay)\.json$/.test(path))
  .map((path) => ({ name: basename(path), text: read(path) }));
const pinned = JSON.parse(read("apps/checks/fixtures/hashes.json"));

let script;
beforeAll(async () => {
  const [{ code }] = await bundle(join(import.meta.dirname, "support/play-frozen.ts"), {
    format: "iife",
  });
  // A bare engine has no URL, with which games name their pictures and music.
  const url = "globalThis.URL = class { constructor(href) { this.href = href; } }";
  script = `${url};\n${code};\nglobalThis.hashes = JSON.stringify(playFrozen(${JSON.stringify(frozen)}));`;
});

function expectPinned(hashes) {
  expect(Object.fromEntries(JSON.parse(hashes).map((hash, at) => [frozen[at].name, hash]))).toEqual(
    pinned,
  );
}

test("every game has a frozen save and replay", () => {
  for (const game of [
    "asteroids",
    "cosmic-warrior",
    "crater-rally",
    "ion-puzzler",
    "lunar-lander",
    "moon-caves",
  ]) {
    expect(Object.keys(pinned)).toEqual(
      expect.arrayContaining([`${game}.save.json`, `${game}.replay.json`]),
    );
  }
});

test("Node gives the pinned hashes, with clocks, timers and native maths made to throw", () => {
  const input = `${script}\nconsole.log(hashes);`;
  expectPinned(execFileSync(process.execPath, { input, encoding: "utf8" }));
});

describeInBrowser("Chromium", () => {
  test("gives the pinned hashes", async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    expectPinned(await (await browser.newPage()).evaluate(script));
  });
});

const hasJsc = !spawnSync("jsc", ["-e", "0"]).error;
if (!hasJsc)
  process.stderr.write(
    "Skipping JavaScriptCore, which needs jsc on PATH (on Debian: apt install libjavascriptcoregtk-4.0-bin).\n",
  );

test.skipIf(!hasJsc)("JavaScriptCore, Safari's engine, gives the pinned hashes", () => {
  const folder = mkdtempSync(join(tmpdir(), "cosmic-jsc-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "play.js"), `${script}\nprint(hashes);`);
  expectPinned(execFileSync("jsc", [join(folder, "play.js")], { encoding: "utf8" }));
});
