import { realpathSync } from "node:fs";
import * as core from "@cosmic/core";
import { messageOf } from "../words.ts";
import type { Project } from "./compilation.ts";
import { isFile, packageFolderOf } from "./paths.ts";
import type { Modules, Runner } from "./runner.ts";

/**
 * Every module is handed our own core in place of any that its project has: a flyer that extends
 * another copy's `Body` is no flyer to this copy's `World`. Core passes on all of math, whose
 * vectors must be the ones that it knows how to save.
 */
const CORE: Modules = { "@cosmic/core": core, "@cosmic/math": core };

const runners = new Map<string, Runner>();

interface ImportOptions {
  /** Further modules that it may import without installing them. */
  readonly provided?: Modules;
  /** A module whose project it joins, so that the two share whatever both import. */
  readonly beside?: string;
}

/** Imports a module as Vite and vitest would. */
export async function importModule(path: string, options: ImportOptions = {}): Promise<Modules> {
  if (!isFile(path)) throw new Error("no such file");
  const provided = { ...CORE, ...options.provided };
  const project = projectOf(options.beside ?? path, provided);
  const key = JSON.stringify(project);
  const { Runner } = await import("./runner.ts");
  const runner = runners.get(key) ?? new Runner(project, provided);
  runners.set(key, runner);
  return runner.import(realpathSync(path)).catch((cause) => {
    const reason = messageOf(cause).replace(/\nRequire stack:\n- ([^\n]*).*/s, " in $1");
    throw new Error(reason, { cause });
  });
}

/**
 * Lists a module's own file and those that it imports, maps and images among them, without running
 * it. A tool can then take care not to write over one.
 */
export async function importedFiles(path: string): Promise<string[]> {
  if (!isFile(path)) return [];
  const compiler = await import("./vite-compiler.ts");
  return compiler.importedFiles(projectOf(path, CORE), realpathSync(path));
}

function projectOf(path: string, provided: Modules): Project {
  return { root: packageFolderOf(path), provided: Object.keys(provided) };
}
