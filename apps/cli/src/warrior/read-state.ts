import type { GameState } from "@cosmic/warrior";
import { readStateFile } from "@cosmic/warrior/node";
import { ExactError } from "../console/errors.ts";

/** Reads a state file. A fault is printed as the course's exact line, with nothing added. */
export function readState(path: string): Promise<GameState> {
  return readStateFile(path).catch((cause: Error) => {
    throw new ExactError(cause.message, { cause });
  });
}
