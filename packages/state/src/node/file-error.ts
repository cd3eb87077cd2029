import { getSystemErrorMap } from "node:util";
import { StateError } from "../state-error.ts";

/** Words a system error without its code, or the name of any temporary file. */
export function fileError(verb: "read" | "write", path: string, cause: unknown): StateError {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
  return new StateError(`cannot ${verb} ${path}: ${reason}`, { cause });
}
