import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { thirdPartyNotices } from "./notices.ts";

type Exports = Record<string, { "@cosmic/source": string }>;

// A package's `exports` is the one list of its entry points.
const manifest: { exports: Exports } = JSON.parse(readFileSync("package.json", "utf8"));
export const entry: Record<string, string> = Object.fromEntries(
  Object.entries(manifest.exports).map(([path, targets]) => [
    path === "." ? "index" : path.slice("./".length),
    targets["@cosmic/source"],
  ]),
);

// The root's `declarations` script writes the types. One compiler for all packages is five times as quick.
export default defineConfig({
  entry,
  format: "esm",
  target: "es2022",
  sourcemap: true,
  clean: true,
  esbuildPlugins: [thirdPartyNotices()],
  removeNodeProtocol: false,
});
