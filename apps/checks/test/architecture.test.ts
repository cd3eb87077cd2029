import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import ts from "typescript";
import { describe, expect, onTestFinished, test } from "vitest";
import { typeErrors } from "./support/compile.ts";
import { files, packages, published, ROOT, read } from "./support/workspace.ts";

const sourcesOf = (folder) =>
  files.filter((path) => path.startsWith(`${folder}/src/`) && path.endsWith(".ts"));
const importsOf = (path) =>
  ts.preProcessFile(read(path)).importedFiles.map(({ fileName }) => fileName);

/** Each import from outside a folder that `allowed` refuses. */
function strayImports(folder, allowed) {
  const sources = sourcesOf(folder);
  expect(sources).not.toEqual([]);
  return sources.flatMap((path) =>
    importsOf(path)
      .filter((name) =>
        name.startsWith(".")
          ? !join(dirname(path), name).startsWith(`${folder}/`)
          : !allowed(name, path),
      )
      .map((name) => `${path} imports ${name}`),
  );
}

const MAY_IMPORT = {
  math: [],
  state: [],
  render: ["math"],
  core: ["math", "state", "render"],
  pixi: ["render", "math"],
  net: ["core", "state"],
  play: ["core", "render", "state", "net"],
  arena: ["core", "state"],
  server: ["core", "state", "net", "arena"],
  tiles: ["core"],
  physics: ["core", "tiles"],
  story: ["core", "tiles"],
  create: [],
};

describe("packages", () => {
  test.each(packages.filter(({ folder }) => folder.startsWith("packages/")))(
    "$name imports only the layers beneath it",
    ({ folder }) => {
      const name = folder.split("/")[1];
      const allowed = (specifier) => {
        const [scope, other, subpath] = specifier.split("/");
        if (scope === "pixi.js") return name === "pixi";
        return (
          scope !== "@cosmic" ||
          (MAY_IMPORT[name].includes(other) &&
            !(name === "core" && subpath && subpath !== "internal"))
        );
      };
      expect(strayImports(folder, allowed)).toEqual([]);
    },
  );

  test("the simulation's entries compile without DOM or Node types", () => {
    const roots = [
      "math/src",
      "state/src",
      "render/src",
      "core/src",
      "core/src/testing",
      "net/src",
      "physics/src",
      "story/src",
      "tiles/src",
    ];
    // The type checker holds the rest to this by their tsconfig, unless a library brings types in.
    const net = sourcesOf("packages/net").filter((path) =>
      /\/(peer|protocol|rollback)\//.test(path),
    );
    const paths = [...roots.map((root) => `packages/${root}/index.ts`), ...net];
    const sources = Object.fromEntries(paths.map((path) => [path, null]));
    const errors = typeErrors({ ...sources, "apps/checks/probe.ts": "document; process;" });
    expect(errors).toEqual([
      expect.stringMatching(/probe.*'document'/),
      expect.stringMatching(/probe.*'process'/),
    ]);
  });
});

test.each(["arcade", "bench", "browser-testing", "cli"])(
  "%s reaches other packages only through their entries",
  (app) => expect(strayImports(`apps/${app}`, () => true)).toEqual([]),
);

const GAMES = [
  "asteroids",
  "cosmic-warrior",
  "crater-rally",
  "ion-puzzler",
  "last-lantern",
  "lunar-lander",
  "moon-caves",
];

describe.each(GAMES)("%s", (game) => {
  test("stands on core and tiles alone, apart from its own file format", () => {
    const allowed = (name, path) =>
      ["@cosmic/core", "@cosmic/physics", "@cosmic/tiles", "valibot"].includes(name) ||
      name.startsWith("@cosmic/story") ||
      (/\/src\/(arena\/|shipped)/.test(path) && /^(node:|@cosmic\/(arena|core)\b)/.test(name)) ||
      (name.startsWith("@cosmic/state") && !/extends (Body|Flyer)/.test(read(path)));
    expect(strayImports(`apps/${game}`, allowed)).toEqual([]);
  });

  test("has no loop, key listener or menu of its own", () => {
    const hosting =
      /requestAnimationFrame|addEventListener\(.(key|pointer)|document\.|localStorage/;
    expect(sourcesOf(`apps/${game}`).filter((path) => hosting.test(read(path)))).toEqual([]);
  });
});

test("the linter refuses maths and clocks that differ between runs or engines", () => {
  const uses = [
    "Math.sin(1)",
    "Math.atan2(1, 2)",
    "Math.hypot(1, 2)",
    "Math.random()",
    "3 ** 0.5",
    "Date.now()",
  ];
  const cwd = mkdtempSync(join(tmpdir(), "cosmic-lint-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const path of [".biome.json", ".gitignore", ".config/portable.grit"])
    cpSync(join(ROOT, path), join(cwd, path));
  mkdirSync(join(cwd, "apps/asteroids/src"), { recursive: true });
  writeFileSync(
    join(cwd, "apps/asteroids/src/probe.ts"),
    `export const all = [${uses}, Math.sqrt(3)];`,
  );
  const { stderr } = spawnSync(
    join(ROOT, "node_modules/.bin/biome"),
    ["lint", "--colors=off", "apps"],
    { cwd, encoding: "utf8" },
  );
  expect(stderr.match(/differs between engines or runs/g)).toHaveLength(uses.length);
});

test("an install from git is given every package, and all that they depend on", () => {
  const needed = published.flatMap(({ name, dependencies, peerDependencies }) => [
    name,
    ...Object.keys({ ...dependencies, ...peerDependencies }),
  ]);
  expect(Object.keys(JSON.parse(read("package.json")).dependencies).sort()).toEqual(
    [...new Set(needed)].sort(),
  );
});
