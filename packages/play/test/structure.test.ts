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

/** Each may import only those before it. The two hosts come last, and do not import each other. */
const LAYERS = [
  "",
  "input",
  "seats",
  "storage",
  "activities",
  "session",
  "menus",
  "online",
  "server",
];
const HOSTS = ["browser", "terminal"];

const folderOf = (path: string) => (path.includes("/") ? path.split("/")[0]! : "");

it.each([...new Set(files.map(folderOf))])("%s/ imports only what it stands on", (folder) => {
  const isHost = HOSTS.includes(folder);
  const allowed = [folder, ...(isHost ? LAYERS : LAYERS.slice(0, LAYERS.indexOf(folder) + 1))];
  const isStray = (name: string) => {
    if (imports.has(name)) return !allowed.includes(folderOf(name));
    if (name.startsWith("node:")) return folder !== "terminal";
    return !isHost && /^@cosmic\/(render|state|net)\/(?!internal)/.test(name);
  };
  const own = files.filter((path) => folderOf(path) === folder);
  const strays = own.flatMap((path) =>
    imports.get(path)!.flatMap((name) => (isStray(name) ? `${path}: ${name}` : [])),
  );
  expect([...LAYERS, ...HOSTS]).toContain(folder);
  expect(strays).toEqual([]);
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
