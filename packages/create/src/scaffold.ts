import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Template } from "./templates.ts";

const HOME = fileURLToPath(new URL("..", import.meta.url));
/** What a folder may hold and still count as empty. */
const HARMLESS = [".git", ".DS_Store"];

/** Writes a new game into a folder that is missing or empty. */
export function scaffold(folder: string, template: Template): void {
  if (existsSync(folder) && !isEmptyFolder(folder)) {
    throw new Error(`${folder} already exists and is not empty; choose another name`);
  }
  const name = packageName(basename(resolve(folder)));
  // The packages are released together, so this one's version is theirs too.
  const { version } = JSON.parse(readFileSync(join(HOME, "package.json"), "utf8"));
  for (const [file, text] of Object.entries(projectFiles(template))) {
    // npm leaves files named .gitignore out of a package.
    const target = join(folder, file.replace(/^_/, "."));
    mkdirSync(dirname(target), { recursive: true });
    const filled = text.replaceAll("my-game", name).replaceAll("COSMIC_VERSION", version);
    writeFileSync(target, filled, { flag: "wx" });
  }
}

/** A template's files, laid over the common ones. Text by path. */
function projectFiles({ name, packages }: Template): Record<string, string> {
  const common = readFolder(join(HOME, "templates/common"));
  const own = readFolder(join(HOME, "templates", name));
  const manifest = JSON.parse(readFileSync(join(HOME, "templates/common/package.json"), "utf8"));
  for (const each of packages) manifest.dependencies[each] = "^COSMIC_VERSION";
  return {
    ...common,
    ...own,
    "README.md": `${own["README.md"]}\n${common["README.md"]}`,
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
  };
}

function readFolder(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

function isEmptyFolder(path: string): boolean {
  return statSync(path).isDirectory() && readdirSync(path).every((file) => HARMLESS.includes(file));
}

/** Letters, digits and hyphens only, which is also safe in the code and page that it goes into. */
function packageName(folderName: string): string {
  const plain = folderName.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/[a-z0-9]+/g) ?? ["game"]).join("-");
}
