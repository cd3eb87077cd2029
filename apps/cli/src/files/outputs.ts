import { writeTextFile } from "@cosmic/state/node";
import { report } from "../console/errors.ts";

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
