import { statSync } from "node:fs";
import * as core from "@cosmic/core";
import type { Jiti } from "jiti";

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

/**
 * Loads TypeScript, and hands it our own `@cosmic/core` in place of any that its project has:
 * a flyer that extends another copy's `Body` is no flyer to this copy's `World`.
 */
export async function loader(provided: Readonly<Record<string, unknown>> = {}): Promise<Jiti> {
  const { createJiti } = await import("jiti");
  return createJiti(import.meta.url, {
    interopDefault: false,
    // Core passes on all of math, whose vectors must be the ones that it knows how to save.
    virtualModules: { "@cosmic/core": core, "@cosmic/math": core, ...provided },
  });
}

/** The cause of a failed import, without the loader's own list of modules. */
export function importFailure(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(/\nRequire stack:\n- ([^\n]*).*/s, " in $1");
}
