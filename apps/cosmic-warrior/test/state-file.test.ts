import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportState, importState, MAP_NAMES, namedMap } from "@cosmic/warrior";
import { MAX_STATE_BYTES } from "@cosmic/warrior/internal";
import { readStateFile, writeStateFile } from "@cosmic/warrior/node";
import { expect, onTestFinished, test } from "vitest";
import { large, scene, small } from "./scenes.ts";

const CLEAN = `width 900
height 600
score -50
spaceship 450.0,300.0,0,0
fuel 100
asteroids_count 1
asteroid_small -20.5,700.0,45,3
bullets_count 1
bullet 1.0,2.0,15,4
upcoming_asteroids_count 1
upcoming_asteroid_large 10.0,20.0,359,3
`;
const STATE = scene({
  score: -50,
  asteroids: [small(-20.5, 700, 45, 3)],
  bullets: [{ x: 1, y: 2, angle: 15, id: 4 }],
  upcoming: [large(10, 20, 359, 3)],
});

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), "warrior-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "state.txt");
}

test("a state is written in the format that it is read from", () => {
  expect(importState(CLEAN)).toEqual(STATE);
  expect(exportState(STATE)).toBe(CLEAN);
});

test.each([
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\uFEFF${CLEAN}`],
  ["blank lines", `\n${CLEAN.replaceAll("\n", "\n \t\n")}`],
  ["no final newline", CLEAN.trimEnd()],
  [
    "tabs and spaces",
    CLEAN.replaceAll(" ", " \t ").replaceAll(",", ", ").replaceAll("\n", " \n  "),
  ],
  ["capitals", CLEAN.toUpperCase()],
  ["whole coordinates", CLEAN.replaceAll(".0", "")],
])("a file with %s reads the same as a clean one", (_, text) => {
  expect(importState(text)).toEqual(STATE);
});

test.each([
  ["width 900", "width 0", "invalid data type in line 1"],
  ["height 600", "\n\nheight -600", "invalid data type in line 4"],
  ["fuel 100", "fuel 0x10", "invalid data type in line 5"],
  ["450.0,300.0", "nan,300.0", "invalid data type in line 4"],
  ["450.0,300.0", "450.0,1e999", "invalid data type in line 4"],
  ["bullets_count 1", "bullets_count -1", "invalid data type in line 8"],
  [
    "bullets_count 1",
    `bullets_count ${"9".repeat(30)}`,
    "unexpected key: upcoming_asteroids_count in line 10",
  ],
  ["upcoming_asteroids_count 1", "upcoming_asteroids_count 4000000000", "game state incomplete"],
])("%j spelt as %j is refused", (good, bad, message) => {
  expect(() => importState(CLEAN.replace(good, bad))).toThrow(`Error: ${message}`);
});

test("100,000 upcoming asteroids are read and written", () => {
  const upcoming = Array.from({ length: 100_000 }, (_, id) => small(id, 1, 2, id));
  const read = importState(exportState(scene({ upcoming }))).upcoming;
  expect([read.length, read.at(-1)]).toEqual([100_000, upcoming.at(-1)]);
});

test("a file makes the round trip, and a missing one gets the course's error", async () => {
  const path = scratchFile();
  await expect(readStateFile(path)).rejects.toThrow(`Error: unable to open ${path}`);
  await writeStateFile(path, STATE);
  expect(await readStateFile(path)).toEqual(STATE);
});

test("a state past the size limit is refused, as text or as a file", async () => {
  const path = scratchFile();
  writeFileSync(path, CLEAN);
  truncateSync(path, MAX_STATE_BYTES + 1);
  await expect(readStateFile(path)).rejects.toThrow("larger than the limit of 20 MB");
  expect(() => importState(CLEAN.padEnd(MAX_STATE_BYTES + 1))).toThrow("limit of 20 MB");
});

test.each(MAP_NAMES)("maps/%s.txt is the map of that name", (name) => {
  const text = readFileSync(new URL(`../maps/${name}.txt`, import.meta.url), "utf8");
  expect(importState(text)).toEqual(namedMap(name));
});
