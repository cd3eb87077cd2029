import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeInBrowser, launchChromium } from "@cosmic/browser-testing";
import { onTestFinished, test } from "vitest";
import { expectPinned, frozenScript } from "./support/frozen.ts";

const script = await frozenScript();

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
