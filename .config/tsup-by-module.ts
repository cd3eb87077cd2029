import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { defineConfig, type Options } from "tsup";
import bundled, { entry } from "./tsup.ts";

// Bundlers, which alone use the `module` condition, get one file for each source file. They split
// code by file, so what a game loads on demand, such as replays, stays out of what it loads first.
// Node gets the bundled build, which it loads in half the time.
const outputs = new Map(
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => [resolve("src", path), path.slice(0, -".ts".length)]),
);
for (const [name, source] of Object.entries(entry)) outputs.set(resolve(source), name);

const byModule: Options = {
  ...bundled,
  outDir: "dist/modules",
  entry: Object.fromEntries([...outputs].map(([source, name]) => [name, source])),
  splitting: false,
  esbuildPlugins: [
    {
      name: "link-modules",
      setup(build) {
        build.onResolve({ filter: /^\./ }, ({ path, importer, resolveDir }) => {
          const [from, to] = [outputs.get(importer), outputs.get(join(resolveDir, path))];
          if (!from || !to) return undefined;
          const link = relative(dirname(from), to).replaceAll("\\", "/");
          return { path: `${link.startsWith(".") ? "" : "./"}${link}.js`, external: true };
        });
      },
    },
  ],
};

/** As files of their own, these would take Node as long to load as all of Cosmic does. */
const noExternal = ["@rgrove/parse-xml", "bidi-js", "linebreak"];

export default defineConfig([{ ...bundled, noExternal, clean: ["!modules/**"] }, byModule]);
