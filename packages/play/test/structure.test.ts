import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import ts from "typescript";
import { expect, it } from "vitest";

const source = new URL("../src/", import.meta.url);
const files = readdirSync(source, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"));

/** What each file imports, types and dynamic imports included. Its own files are given by path. */
const imports = new Map(
  files.map((path) => {
    const { importedFiles } = ts.preProcessFile(readFileSync(new URL(path, source), "utf8"));
    const names = importedFiles.map(({ fileName }) => fileName);
    return [path, names.map((name) => (name.startsWith(".") ? join(dirname(path), name) : name))];
  }),
);

it.each([
  ["session", /^(input|browser|terminal)\/|^node:|^@cosmic\/(render|state)\//],
  ["input", /^(browser|terminal)\/|^node:|^@cosmic\/(render|state)\//],
  ["browser", /^terminal\/|^node:/],
  ["terminal", /^browser\//],
])("%s/ imports nothing that stands on it or beside it", (folder, forbidden) => {
  const own = files.filter((path) => path.startsWith(`${folder}/`));
  const strays = own.flatMap((path) =>
    imports.get(path)!.flatMap((name) => (forbidden.test(name) ? `${path}: ${name}` : [])),
  );
  expect([own.length > 0, strays]).toEqual([true, []]);
});

it("has no import cycle", () => {
  const cleared = new Set<string>();
  const cycles: string[] = [];
  function visit(path: string, trail: string[]) {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" → "));
    else if (!cleared.has(path))
      for (const name of imports.get(path) ?? []) visit(name, [...trail, path]);
    cleared.add(path);
  }
  for (const path of files) visit(path, []);
  expect(cycles).toEqual([]);
});

it("the browser's entry can be imported where there is no DOM, as on a server", async () => {
  expect((await import("@cosmic/play/browser")).mount).toBeTypeOf("function");
});
