import { StateError } from "@cosmic/state";

/** Does some work on a file's contents, and names the file in any complaint about them. */
export function inFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof StateError ? new Error(`${path}: ${cause.message}`, { cause }) : cause;
  }
}
