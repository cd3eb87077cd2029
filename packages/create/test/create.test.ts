import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import manifest from "../package.json";

let cwd;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "cosmic-create-"));
  return () => rmSync(cwd, { recursive: true });
});

const create = (...args) =>
  spawnSync(process.execPath, [join(import.meta.dirname, "../bin.js"), ...args], {
    cwd,
    encoding: "utf8",
  });
const read = (path) => readFileSync(join(cwd, path), "utf8");

test("writes a project under its folder's name, on this release of Cosmic", () => {
  expect(create("games/comets")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("cd games/comets\n"),
  });
  expect(JSON.parse(read("games/comets/package.json"))).toMatchObject({
    name: "comets",
    dependencies: { "@cosmic/core": `^${manifest.version}` },
  });
  expect(read("games/comets/src/game.ts")).toContain('name: "comets"');
  expect(read("games/comets/.gitignore")).toContain("node_modules");
});

test("an awkward name stays text, in the files and in the command to paste", () => {
  const folder = `Zoë's "<b>" $& Game`;
  expect(create(folder).stdout).toContain(`cd 'Zoë'\\''s "<b>" $& Game'`);
  expect(read(`${folder}/index.html`)).toContain("<title>zoe-s-b-game</title>");
});

test("fills a fresh repository", () => {
  mkdirSync(join(cwd, ".git"));
  expect(create(".").status).toBe(0);
  expect(existsSync(join(cwd, "src/main.ts"))).toBe(true);
});

test.each([".", "notes.txt"])("never overwrites: %s", (target) => {
  writeFileSync(join(cwd, "notes.txt"), "mine");
  expect(create(target)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already exists"),
  });
  expect([readdirSync(cwd), read("notes.txt")]).toEqual([["notes.txt"], "mine"]);
});

test("with no name and nobody to ask, it says what it needs", () => {
  expect(create()).toMatchObject({
    status: 1,
    stderr: "error: expected one folder name, as in: npm create @cosmic my-game\n",
  });
});

test.each([
  [[], "class Star", []],
  [["--template", "platformer"], "class Hero", ["@cosmic/tiles"]],
  [["--template=Online"], "class Wrestler", ["@cosmic/net"]],
])("%j gives that game, with its packages and the common files", (flags, kind, packages) => {
  expect(create("game", ...flags).status).toBe(0);
  expect(read("game/src/flyers.ts")).toContain(kind);
  expect(Object.keys(JSON.parse(read("game/package.json")).dependencies)).toEqual([
    ...["@cosmic/core", "@cosmic/play", "valibot"],
    ...packages,
  ]);
  expect(read("game/README.md")).toMatch(/^# game\n[\s\S]*npm run dev/);
});

test.each(["racer", "common"])("an unknown template, %s, writes nothing", (name) => {
  expect(create("game", "--template", name)).toMatchObject({
    status: 1,
    stderr: `error: there is no template "${name}"; choose from stars, platformer, online, cards\n`,
  });
  expect(readdirSync(cwd)).toEqual([]);
});

test("a template that npm kept for itself is not taken for the default", () => {
  vi.stubEnv("npm_config_template", "online");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(create("game")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("npm needs -- before --template"),
  });
});
