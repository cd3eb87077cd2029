import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { defineConfig, type Options } from "tsup";
import shared from "../../.config/tsup.ts";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Builds each `.css?inline` import into the code as text, so that users' bundlers meet no CSS. */
const inlineCss: Plugin = {
  name: "inline-css",
  setup(build) {
    build.onResolve({ filter: /\.css\?inline$/ }, ({ path, resolveDir }) => ({
      path,
      namespace: "inline-css",
      pluginData: join(resolveDir, path.replace("?inline", "")),
    }));
    build.onLoad({ filter: /./, namespace: "inline-css" }, async ({ pluginData: file }) => {
      const css = await readFile(file, "utf8");
      const { code } = await build.esbuild.transform(css, { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

const base = shared as Options;

export default defineConfig({
  ...base,
  esbuildPlugins: [...(base.esbuildPlugins ?? []), inlineCss],
});
