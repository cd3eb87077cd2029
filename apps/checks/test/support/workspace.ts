import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../../..");

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** Every file that is committed or could be, from the root. */
export const files = execFileSync(
  "git",
  ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
  { cwd: ROOT, encoding: "utf8" },
)
  .split("\0")
  .filter((path) => path && existsSync(join(ROOT, path)));

export const packages = files
  .filter((path) => /^(packages|apps)\/[^/]+\/package\.json$/.test(path))
  .map((path) => ({ folder: dirname(path), ...JSON.parse(read(path)) }));

export const published = packages.filter((manifest) => !manifest.private);

/** What authors can import, such as `@cosmic/core/testing`, with its files from the root. */
export const entries = published.flatMap(({ name, folder, exports = {} }) =>
  Object.entries(exports)
    .filter(([path, targets]) => targets.types && !path.endsWith("/internal"))
    .map(([path, targets]) => ({
      specifier: name + path.slice(1),
      folder,
      source: join(folder, targets["@cosmic/source"]),
      types: join(folder, targets.types),
    })),
);
