import { realpathSync } from "node:fs";
import * as core from "@cosmic/core";
import * as internal from "@cosmic/core/internal";
import type { ModuleRunner } from "vite/module-runner";
import type { Project } from "./compiler.ts";
import { isFile, packageFolderOf } from "./paths.ts";
import type { Modules } from "./runner.ts";

/**
 * Every module is handed our own core in place of any that its project has: a flyer that extends
 * another copy's `Body` is no flyer to this copy's `World`. Core passes on all of math, whose
 * vectors must be the ones that it knows how to save.
 */
const CORE = { "@cosmic/core": core, "@cosmic/core/internal": internal, "@cosmic/math": core };

const runners = new Map<string, ModuleRunner>();

/**
 * Imports a module as Vite and vitest would.
 * @param modules Further modules that it may import without installing them.
 * @param beside A module whose project it joins, so that the two share whatever both import.
 */
export async function importModule(path: string, modules = {}, beside = path): Promise<Modules> {
  if (!isFile(path)) throw new Error("no such file");
  const provided = { ...CORE, ...modules };
  const project = projectOf(beside, provided);
  const key = JSON.stringify(project);
  const { runnerFor } = await import("./runner.ts");
  const runner = runners.get(key) ?? runnerFor(project, provided);
  runners.set(key, runner);
  return runner.import(realpathSync(path)).catch((cause) => {
    const reason = internal.messageOf(cause).replace(/\nRequire stack:\n- ([^\n]*).*/s, " in $1");
    throw new Error(reason, { cause });
  });
}

/**
 * Lists a module's own file and those that it imports, maps and images among them, without running
 * it. A tool can then take care not to write over one.
 */
export async function importedFiles(path: string): Promise<string[]> {
  if (!isFile(path)) return [];
  return (await import("./vite.ts")).importedFiles(projectOf(path, CORE), realpathSync(path));
}

function projectOf(path: string, provided: Modules): Project {
  return { root: packageFolderOf(path), provided: Object.keys(provided) };
}
