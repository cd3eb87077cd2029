import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasData, read } from "./course-data.ts";

describe.skipIf(!hasData)("the champion, on its full budget", { timeout: 900_000 }, () => {
  let outDir: string;
  let warrior: typeof import("../src/index.ts");

  // The test runner turns each imported name into a call, which slows the search several times over.
  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), "cosmic-champion-"));
    await build({
      config: false,
      entry: { warrior: fileURLToPath(new URL("../src/index.ts", import.meta.url)) },
      outDir,
      format: "cjs",
      target: "node20",
      outExtension: () => ({ js: ".cjs" }),
      noExternal: [/./],
      silent: true,
      esbuildOptions: (options) => void Object.assign(options, { conditions: ["@cosmic/source"] }),
    });
    warrior = createRequire(import.meta.url)(join(outDir, "warrior.cjs"));
  });

  afterAll(() => rmSync(outDir, { recursive: true, force: true }));

  async function total(paths: string[]) {
    const { Champion, importState, runGame } = warrior;
    let sum = 0;
    for (const path of paths) {
      sum += runGame(importState(read(path)), new Champion()).score;
      // Lets the runner hear from this worker between games.
      await new Promise(setImmediate);
    }
    return sum;
  }

  test("scores 20,000 on the course's five maps", async () => {
    const maps = ["basica", "basicb", "complexa", "complexb", "complexc"];
    expect(await total(maps.map((map) => `course/${map}.txt`))).toBeGreaterThanOrEqual(20_000);
  });

  test("scores 1.17 times the best public bots on the practice maps", async () => {
    const best: Record<string, number> = JSON.parse(read("practice/best.json"));
    const target = 1.17 * Object.values(best).reduce((sum, score) => sum + score);
    const maps = Object.keys(best).map((map) => `practice/${map}`);
    expect(await total(maps)).toBeGreaterThanOrEqual(target);
  });
});
