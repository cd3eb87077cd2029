import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { defineConfig } from "tsup";
import { thirdPartyNotices } from "./notices.ts";
import bundled, { entry } from "./tsup.ts";

// One output file for each source file. An author's bundler splits code by file, so this lets
// what a game loads on demand, such as replays, stay out of what it loads first.
const outputs = new Map(
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => [resolve("src", path), path.slice(0, -".ts".length)]),
);
for (const [name, source] of Object.entries(entry)) outputs.set(resolve(source), name);

export default defineConfig({
  ...bundled,
  entry: Object.fromEntries([...outputs].map(([source, name]) => [name, source])),
  splitting: false,
  esbuildPlugins: [
    thirdPartyNotices(),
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
});
