import { readFileSync } from "node:fs";
import { join } from "node:path";
import { World } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import { build } from "vite";
import { expect, test } from "vitest";
import cave from "./fixtures/cave/game.ts";
import { cosmic, folderWith } from "./support/cosmic.ts";

const FOLDER = join(import.meta.dirname, "fixtures/cave");

/** One file of script, as an author's Vite would make for a page, with images left outside it. */
async function bundle(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    resolve: { conditions: ["@cosmic/source", "browser"] },
    build: {
      write: false,
      minify: false,
      assetsInlineLimit: 0,
      rolldownOptions: { input: join(FOLDER, entry), preserveEntrySignatures: "strict" },
    },
  });
  return output[0].code;
}

test("a Tiled map gives the same save under vitest, Vite and the command", async () => {
  const world = World.start(cave, { seed: 0 });
  run(world, 60);
  expect(world.snapshot().flyers[1].fields).toMatchObject({ x: 22, y: 5, onFloor: true });

  const cwd = folderWith({ "page.mjs": await bundle("page.ts") });
  const { saveAfter } = await import(join(cwd, "page.mjs"));
  expect(saveAfter(60)).toBe(world.save());

  const args = ["run", join(FOLDER, "game.ts"), "--steps", "60", "--save", "save.json"];
  expect(await cosmic([...args, "--svg", "last.svg"], { cwd })).toMatchObject({ stderr: "" });
  expect(readFileSync(join(cwd, "save.json"), "utf8").trim()).toBe(world.save().trim());
  expect(readFileSync(join(cwd, "last.svg"), "utf8")).toContain("data:image/svg+xml;base64,");
});

test("a game without Tiled maps downloads no reader or decompressor", async () => {
  const READERS = ["function readTiled", "parseXml", "Gunzip", "rzfh", "createScanner"];
  const found = async (entry) => {
    const code = await bundle(entry);
    return READERS.filter((name) => code.includes(name));
  };
  expect(await found("page.ts")).toEqual(READERS);
  expect(await found("ascii.ts")).toEqual([]);
});
