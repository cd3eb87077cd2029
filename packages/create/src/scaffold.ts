import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const HOME = fileURLToPath(new URL("..", import.meta.url));
const TEMPLATE = join(HOME, "template");
/** What a folder may hold and still count as empty. */
const HARMLESS = [".git", ".DS_Store"];

/** Writes a new game into a folder that is missing or empty. */
export function scaffold(folder: string): void {
  if (existsSync(folder) && !isEmptyFolder(folder)) {
    throw new Error(`${folder} already exists and is not empty; choose another name`);
  }
  const name = packageName(basename(resolve(folder)));
  // The packages are released together, so this one's version is theirs too.
  const { version } = JSON.parse(readFileSync(join(HOME, "package.json"), "utf8"));
  for (const file of readdirSync(TEMPLATE, { recursive: true, encoding: "utf8" })) {
    if (statSync(join(TEMPLATE, file)).isDirectory()) continue;
    const text = readFileSync(join(TEMPLATE, file), "utf8")
      .replaceAll("my-game", name)
      .replaceAll("COSMIC_VERSION", version);
    // npm leaves files named .gitignore out of a package.
    const target = join(folder, file.replace(/^_/, "."));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text, { flag: "wx" });
  }
}

function isEmptyFolder(path: string): boolean {
  return statSync(path).isDirectory() && readdirSync(path).every((file) => HARMLESS.includes(file));
}

/** Letters, digits and hyphens only, which is also safe in the code and page that it goes into. */
function packageName(folderName: string): string {
  const plain = folderName.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/[a-z0-9]+/g) ?? ["game"]).join("-");
}
