import { StateError } from "@cosmic/state";
import { readTextFile, writeTextFile } from "@cosmic/state/node";
import type { GameState } from "../course/state.ts";
import { exportState, importState, MAX_STATE_BYTES } from "../course/state-file.ts";

/**
 * Reads a state file.
 * @throws `StateError` whose message is the course's exact line, such as
 * `Error: unable to open missing.txt`.
 */
export async function readStateFile(path: string): Promise<GameState> {
  const text = await readTextFile(path, MAX_STATE_BYTES).catch((cause: Error) => {
    // Only a file that is too large comes with no error from the system.
    const reason = cause.cause ? `unable to open ${path}` : cause.message;
    throw new StateError(`Error: ${reason}`, { cause });
  });
  return importState(text);
}

/**
 * Writes a state file atomically: if it fails, a file that was there stays whole.
 * @throws `StateError` with the cause.
 */
export async function writeStateFile(path: string, state: GameState): Promise<void> {
  await writeTextFile(path, exportState(state));
}
