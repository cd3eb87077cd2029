import { expect, test } from "vitest";
import { importCycles } from "./support/cycles.ts";
import { files, packages, read } from "./support/workspace.ts";

const withSource = packages
  .map(({ name, folder }) => ({
    name,
    paths: files.filter((path) => path.startsWith(`${folder}/src/`) && path.endsWith(".ts")),
  }))
  .filter(({ paths }) => paths.length > 0);

test.each(withSource)("the files and folders of $name import one way", ({ paths }) => {
  expect(importCycles(Object.fromEntries(paths.map((path) => [path, read(path)])))).toEqual([]);
});

test.each([
  ['import { wall } from "../look/wall.ts";', 1],
  ['export * from "../look/wall.ts";', 1],
  ['const later = () => import("../look/wall.ts");', 1],
  ['import type { Wall } from "../look/wall.ts";', 0],
  ['export type { Wall } from "../look/wall.ts";', 0],
  ['type Later = typeof import("../look/wall.ts");', 0],
])("where look/ imports rules/, %s in rules/ makes %i circles", (line, count) => {
  const sources = {
    "src/look/radar.ts": 'import { Ship } from "../rules/ship.ts";',
    "src/rules/wreck.ts": line,
  };
  expect(importCycles(sources)).toHaveLength(count);
});
