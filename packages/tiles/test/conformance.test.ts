import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describeInBrowser, launchChromium } from "@cosmic/browser-testing";
import { PNG } from "pngjs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MAPS, PARTS } from "./support/awkward-maps.ts";
import { agreement, readFromDisk, screenshot, svgOf } from "./support/pictures.ts";

const EXAMPLES = join(import.meta.dirname, "../../../../shared/data/tiled");
const hasTiled = !spawnSync("tmxrasterizer", ["-platform", "offscreen", "--version"]).error;

describeInBrowser("the picture of a map", () => {
  const folder = mkdtempSync(join(tmpdir(), "cosmic-tiled-"));
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  function write(name, content) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }

  /** Tiled keeps its settings in the home folder, so it is given one of its own. */
  function runTiled(program, ...args) {
    const env = { PATH: process.env.PATH, HOME: folder, QT_QPA_PLATFORM: "offscreen" };
    execFileSync(program, args, { cwd: folder, env, stdio: "pipe" });
  }

  describe.skipIf(!hasTiled)("is what Tiled draws", () => {
    beforeAll(() => {
      for (const [name, content] of Object.entries(PARTS)) write(name, content);
    });

    test.each(Object.keys(MAPS))("%s", async (name) => {
      write(`${name}.tmx`, MAPS[name]);
      // The rasterizer does not read templates, so Tiled writes them into the map first.
      const drawn = name === "templates" ? "detached.tmx" : `${name}.tmx`;
      if (name === "templates") {
        runTiled("tiled", "--detach-templates", "--export-map", "tmx", `${name}.tmx`, drawn);
      }
      runTiled("tmxrasterizer", "--no-smoothing", drawn, `${name}.png`);
      const svg = svgOf(readFromDisk(join(folder, `${name}.tmx`)));
      const expected = PNG.sync.read(readFileSync(join(folder, `${name}.png`)));
      const found = await screenshot(page, svg);
      expect.soft(agreement(expected, found)).toBeGreaterThan(0.995);

      runTiled("tiled", "--export-map", "json", `${name}.tmx`, `${name}.json`);
      expect(svgOf(readFromDisk(join(folder, `${name}.json`))) === svg).toBe(true);
    });
  });

  describe.skipIf(!existsSync(EXAMPLES))("is as expected for Tiled's example", () => {
    test.each(["desert", "rpg/island"])("%s", async (name) => {
      const found = await screenshot(page, svgOf(readFromDisk(join(EXAMPLES, `${name}.tmx`))));
      const expected = PNG.sync.read(readFileSync(join(EXAMPLES, `${name}.expected.png`)));
      expect([found.width, found.height]).toEqual([expected.width, expected.height]);
      expect(agreement(expected, found)).toBe(1);
    });
  });
});
