import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** Whether a path is named as a JavaScript or TypeScript module. */
export function isModulePath(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The nearest folder above a file that has a package.json, or else the file's own. */
export function packageFolderOf(file: string): string {
  const own = dirname(realpathSync(file));
  for (let folder = own; ; folder = dirname(folder)) {
    if (existsSync(join(folder, "package.json"))) return folder;
    if (folder === dirname(folder)) return own;
  }
}
