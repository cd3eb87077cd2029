import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cosmic, expectRefusal, folderWith } from "./support/cosmic.ts";

/** A copy of the cave's files, with a change to the map's text. */
function cave(edit = (text) => text) {
  const cwd = folderWith();
  cpSync(join(import.meta.dirname, "fixtures/cave/maps"), cwd, { recursive: true });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  writeFileSync(join(cwd, "cave.tmx"), edit(read("cave.tmx")));
  return { cwd, read, map: (...args) => cosmic(["map", "cave.tmx", ...args], { cwd }) };
}

test("summarises a map, whose words cannot drive the terminal", async () => {
  const { stdout } = await cave((text) => text.replace("Things", "Th&#10;&#155;ings")).map();
  expect(stdout.split("\n")).toEqual([
    "cave.tmx: 4 × 2 tiles of 8 × 8 (32 × 16 pixels)",
    "Tilesets: rock",
    "Layers, bottom first:",
    "  Terrain: group",
    "    Rock: 5 tiles",
    "  Th ings: 1 object",
    "Classes of objects: Miner (1)",
    "",
  ]);
});

test("prints flat lists as JSON, from UTF-16 and Windows paths too", async () => {
  const windows = (text) => `\uFEFF${text.replace("parts/rock", "Parts\\ROCK")}`;
  const { stdout } = await cave((text) => Buffer.from(windows(text), "utf16le")).map("--json");
  expect(JSON.parse(stdout)).toMatchObject({
    width: 4,
    height: 2,
    tileWidth: 8,
    tileHeight: 8,
    layers: [
      { name: "Terrain", type: "group" },
      { name: "Rock", type: "tiles", groups: ["Terrain"], count: 5 },
      { name: "Things", type: "objects" },
    ],
    objects: [{ name: "Ada", type: "Miner", x: 2, y: 1, width: 4, properties: { vx: 30 } }],
  });
});

test("draws a map at its size with its images inside, without hidden groups", async () => {
  const { map, read } = cave();
  await Promise.all([map("--svg", "all.svg"), map("--svg", "none.svg", "--hide", "terrain")]);
  expect(read("all.svg")).toMatch(/^<svg [^>]*width="32" height="16"/);
  expect(read("all.svg")).toContain(`data:image/svg+xml;base64,${btoa(read("parts/rock.svg"))}`);
  expect(read("none.svg")).not.toContain("data:");
});

test("refuses a bad map or layer, and never writes over a map's files", async () => {
  const [good, cut] = [cave(), cave((text) => text.slice(0, 300))];
  const notImage = cave();
  writeFileSync(join(notImage.cwd, "parts/rock.svg"), "private notes");
  const before = good.read("parts/rock.svg");
  const refusals = [
    [cut.map("--svg", "out.svg"), "cave.tmx, line 6: the file is cut off"],
    [good.map("--hide", "Sky"), 'among "Terrain", "Rock", "Things", found "Sky"'],
    [good.map("--svg", "parts/rock.svg"), "will not write a picture over parts/rock.svg"],
    [notImage.map(), "parts/rock.svg is not an image"],
  ];
  for (const [result, words] of refusals) expectRefusal(await result, words);
  expect([good.read("parts/rock.svg"), existsSync(join(cut.cwd, "out.svg"))]).toEqual([
    before,
    false,
  ]);
});
