import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { importBot, importedFiles, importGame } from "@cosmic/arena";
import { Body } from "@cosmic/core";
import { expect, onTestFinished, test } from "vitest";

function project(files: Record<string, string | Uint8Array>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "cosmic-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ "package.json": "{}", ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

/** What the bot in the first of some files answers. */
async function answerOf(files: Record<string, string | Uint8Array>) {
  const bot = Object(await importBot(join(project(files), Object.keys(files)[0]!)));
  return bot.decide ? bot.decide() : bot();
}

const installed = (name: string, code: string, manifest = {}) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, main: "index.js", ...manifest }),
  [`node_modules/${name}/index.js`]: code,
});
const esm = { type: "module" };
const answer = (imports: string, value: string) => `${imports}; export default () => ${value};`;

test.each<[string, Record<string, string | Uint8Array>]>([
  [
    "a default import of CommonJS",
    {
      "bot.ts": answer('import seven from "seven"', "seven()"),
      ...installed("seven", "module.exports = () => 7"),
    },
  ],
  [
    "a named import that Node cannot see in CommonJS",
    {
      "bot.ts": answer('import { seven } from "umd"', "seven"),
      ...installed("umd", "(function (m) { m.exports = { ['sev' + 'en']: 7 } })(module)"),
    },
  ],
  [
    "the default of a package that was compiled to CommonJS",
    {
      "bot.js": answer('import seven from "babel"', "seven"),
      ...installed("babel", "exports.__esModule = true; exports.default = 7"),
    },
  ],
  [
    "a package that needs a bundler",
    {
      "bot.js": answer('import { seven } from "loose"', "seven"),
      ...installed("loose", 'import "./look.css"; export * from "./seven"', esm),
      "node_modules/loose/seven.js": "export const seven = 7",
      "node_modules/loose/look.css": "a { color: red }",
    },
  ],
  ["a built-in", { "bot.ts": answer('import path from "path"', '+path.basename("a/7")') }],
  [
    "tsconfig paths",
    {
      "src/bot.ts": answer('import { seven } from "@/deep/seven"', "seven"),
      "src/deep/seven.ts": "export const seven: number = 7",
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    },
  ],
  [
    "aliases and constants from vite.config",
    {
      "bot.ts": answer('import { three } from "~/three"', "three + __FOUR__"),
      "lib/three.ts": "export const three = 3",
      "vite.config.mjs": `export default {
        define: { __FOUR__: 4 }, resolve: { alias: { "~": import.meta.dirname + "/lib" } } }`,
    },
  ],
  [
    "a plugin's virtual module",
    {
      "bot.ts": answer('import seven from "virtual:seven"', "seven"),
      "vite.config.mjs": `export default { plugins: [{
        name: "seven",
        resolveId: (id) => id === "virtual:seven" ? "\\0seven" : null,
        load: (id) => id === "\\0seven" ? "export default 7" : null }] }`,
    },
  ],
  ["top-level await", { "bot.ts": answer("const seven = await Promise.resolve(7)", "seven") }],
  [
    "JSON and text",
    {
      "bot.ts": answer('import { a } from "./a.json"; import b from "./b.tsx?raw"', "a + b.length"),
      "a.json": '\uFEFF{ "a": 1 }',
      "b.tsx": "<map/>",
    },
  ],
  [
    "import.meta.glob, eager and lazy",
    {
      "my bots/bot.ts": `
        const texts = import.meta.glob("../maps/*.{txt,json}", { query: "?raw", import: "default", eager: true });
        const lazy = import.meta.glob("./more/*.ts");
        export default async () =>
          +texts["../maps/a b.txt"] + +texts["../maps/b.json"] + (await lazy["./more/c.ts"]()).c;`,
      "maps/a b.txt": "1",
      "maps/b.json": "2",
      "my bots/more/c.ts": "export const c = 4",
    },
  ],
  [
    "import.meta.env",
    {
      "bot.ts": answer("", "import.meta.env.DEV && +import.meta.env.VITE_LIVES"),
      ".env": "VITE_LIVES=7",
    },
  ],
  ["CommonJS", { "bot.js": "seven = 7; module.exports = () => seven; return" }],
  [
    "CommonJS with one export",
    { "bot.cjs": "exports.bot = () => require('./n.json')", "n.json": "7" },
  ],
  ["a CommonJS class", { "bot.js": "module.exports = { A: class { decide() { return 7 } } }" }],
  ["TypeScript's CommonJS", { "bot.ts": "const n: number = 7; export = () => n" }],
  [
    "require and __dirname in an ES module",
    { "bot.ts": answer("", "require(__dirname + '/n.cjs')"), "n.cjs": "module.exports = 7" },
  ],
  [
    "an ES module that also offers itself as CommonJS",
    {
      "bot.js": "const bot = () => 7; if (typeof module) module.exports = bot; export default bot",
    },
  ],
  ["import.meta.resolve", { "bot.ts": answer("", '+import.meta.resolve("./7").at(-1)') }],
  ["a class whose method is a field", { "bot.ts": "export default class { decide = () => 7 }" }],
  ["a __dirname of its own", { "bot.mjs": answer("var __dirname = 7", "__dirname") }],
  [
    "an import that may be missing",
    { "bot.js": answer('const n = await import("./gone.js").catch(() => 7)', "n") },
  ],
  [
    "enums and decorators",
    { "bot.ts": answer("enum E { A = 7 }; @((c) => c) class B { n = E.A }", "new B().n") },
  ],
  [
    "a broken tsconfig.json",
    { "bot.ts": answer("", "7 as number"), "tsconfig.json": '{ "extends": "./gone.json" }' },
  ],
  ["a first line for the shell", { "bot.js": `#!/usr/bin/env node\n${answer("", "7")}` }],
  ["UTF-16", { "bot.ts": Buffer.from(`\uFEFF${answer("", "7")}`, "utf16le") }],
])("a module may use %s", async (_, files) => {
  expect(await answerOf(files)).toBe(7);
});

test("an asset's URL is its file's, as with new URL()", async () => {
  const root = project({
    "bot.ts": answer('import a from "./a b.png"; import b from "./b.tmx?url"', "[a, b]"),
    "a b.png": "",
    "b.tmx": "",
  });
  const urls = ["a b.png", "b.tmx"].map((name) => pathToFileURL(join(root, name)).href);
  expect(Object(await importBot(join(root, "bot.ts")))()).toEqual(urls);
});

test("a package that stands on core is given ours, and so is CommonJS", async () => {
  const needsCore = { ...esm, dependencies: { "@cosmic/core": "*" } };
  const bodies = await answerOf({
    "bot.ts": answer(
      'import { Body } from "@cosmic/tiles"; import old from "./old.cjs"',
      "[Body, old]",
    ),
    "old.cjs": 'module.exports = require("./older.cjs")',
    "older.cjs": 'module.exports = require("@cosmic/core").Body',
    ...installed("@cosmic/tiles", 'export { Body } from "@cosmic/core"', needsCore),
    ...installed("@cosmic/core", 'throw new Error("a second core")', esm),
  });
  expect(bodies).toEqual([Body, Body]);
});

test("a vite.config that cannot be loaded is an error that says why", async () => {
  const files = { "bot.ts": answer("", "7"), "vite.config.mjs": 'throw new Error("no key")' };
  await expect(answerOf(files)).rejects.toThrow("no key");
});

test.each([
  ["let a = ;", /Unexpected token in .*game.ts:1:9$/],
  ['import "./gone.ts"', /Cannot find module '.\/gone.ts' in .*game.ts$/],
  ['import "left-pad"', /Cannot find module 'left-pad' in .*game.ts$/],
  ['throw new Error("no")', /game.ts: no$/],
])("%s is told in one line", async (source, message) => {
  // A file of the same name in the project's root must not stand in for a missing one.
  const root = project({ "src/game.ts": source, "gone.ts": "" });
  await expect(importGame(join(root, "src/game.ts"))).rejects.toThrow(message);
});

test.each([
  ["export let a = ;", /game.js:1:15/],
  ['require("./gone")', /Cannot find module '.\/gone' in .*game.js$/],
])("%s in JavaScript is told with its place", async (source, message) => {
  await expect(importGame(join(project({ "game.js": source }), "game.js"))).rejects.toThrow(
    message,
  );
});

test("a module's files are listed without running it", async () => {
  const root = project({
    "game.ts":
      'import "./rules.ts"; import "./old.cjs"; import.meta.glob("./*.txt", { query: "?raw" }); process.exit()',
    "rules.ts": 'import "@cosmic/core"; import "./a.json"; import "./a.png"; import "./game.ts"',
    "old.cjs": 'module.exports = require("./b.json")',
    "b.json": "2",
    ...{ "a.json": "1", "a.png": "", "a.txt": "", "other.json": "" },
  });
  const files = (await importedFiles(join(root, "game.ts"))).map((file) => relative(root, file));
  expect(files.sort()).toEqual([
    "a.json",
    "a.png",
    "a.txt",
    "b.json",
    "game.ts",
    "old.cjs",
    "rules.ts",
  ]);
});
