import { build } from "vite";

/** Bundles an entry from the built packages, as an author's Vite would, and gives the chunks. */
export async function bundle(input, { minify = true, format = "es" } = {}) {
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    build: {
      write: false,
      minify,
      modulePreload: false,
      rolldownOptions: { input, output: { format } },
    },
  });
  return output.filter(({ type }) => type === "chunk");
}
