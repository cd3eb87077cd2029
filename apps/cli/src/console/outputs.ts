import { access, constants, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { writeTextFile } from "@cosmic/state/node";
import { report } from "./errors.ts";

/** A file that may have been asked for, and how to make its text. */
export type Output = readonly [path: string | undefined, text: () => string];

/** Writes each file atomically. One that fails is reported, and does not stop the others. */
export async function writeOutputs(...outputs: readonly Output[]): Promise<void> {
  for (const [path, text] of outputs) {
    try {
      if (path !== undefined) await writeTextFile(path, text());
    } catch (error) {
      report(error);
    }
  }
}

/** Refuses, before any work is done, outputs that would overwrite one another. */
export function checkApart(...paths: readonly (string | undefined)[]): void {
  const given = paths.filter((path) => path !== undefined);
  const twice = given.find((path, at) =>
    given.slice(0, at).some((other) => resolve(other) === resolve(path)),
  );
  if (twice !== undefined) throw new Error(`${twice} is given for two outputs`);
}

/** Refuses a mistyped path before a game is played that could not be played again. */
export async function checkWritable(path: string | undefined): Promise<void> {
  if (path === undefined) return;
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new Error(`cannot write ${path}: it is a folder`);
  await access(existing ? path : dirname(path), constants.W_OK).catch((cause) => {
    const reason = cause.code === "ENOENT" ? "no such folder" : "permission denied";
    throw new Error(`cannot write ${path}: ${reason}`, { cause });
  });
}
