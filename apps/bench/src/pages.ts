import { join } from "node:path";
import { build, type Rolldown } from "vite";

/** Builds one of the pages from the built packages, as an author's Vite would. */
export async function buildPage(
  name: string,
): Promise<{ folder: string; chunks: Rolldown.OutputChunk[] }> {
  const folder = join(import.meta.dirname, "pages", name);
  const { output } = (await build({
    root: join(import.meta.dirname, "../pages", name),
    base: "./",
    configFile: false,
    logLevel: "error",
    build: { outDir: folder, emptyOutDir: true },
  })) as Rolldown.RolldownOutput;
  return { folder, chunks: output.filter((file) => file.type === "chunk") };
}
