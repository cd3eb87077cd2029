import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type OpenOptions, thinFrames, useSite } from "@cosmic/browser-testing";

const dist = process.env.ARCADE_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

/** Serves the built arcade to one browser. */
export function useArcade() {
  const site = useSite(() => {
    if (existsSync(join(dist, "index.html"))) return dist;
    throw new Error(`There is no arcade in ${dist}: run "npm run build" first.`);
  });
  const open = (path: string, { prepare = () => {}, ...options }: OpenOptions = {}) =>
    site.open(path, { ...options, prepare: `(${thinFrames})(); (${prepare})()` });
  return { ...site, open };
}
