import { createReadStream } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { LIMITS } from "../limits.ts";
import { StateError } from "../state-error.ts";

/**
 * Reads a UTF-8 file, or a pipe, of at most `maxBytes`.
 * @throws {@link StateError}, with the system's error as its `cause` if there was one.
 */
export async function readTextFile(path: string, maxBytes: number = LIMITS.bytes): Promise<string> {
  try {
    if ((await stat(path)).size <= maxBytes) {
      // A pipe has no size until it is read, so stop one byte past the limit.
      const stream = createReadStream(path, { end: maxBytes });
      const contents = await text(stream);
      if (stream.bytesRead <= maxBytes) return contents;
    }
  } catch (cause) {
    throw new StateError(`cannot read ${path}: ${reasonFor(cause)}`, { cause });
  }
  throw new StateError(`${path} is larger than the limit of ${maxBytes / 1e6} MB`);
}

/**
 * Writes a file atomically: a failure or a crash leaves what was there before whole.
 * @throws {@link StateError}, with the system's error as its `cause`.
 */
export async function writeTextFile(path: string, contents: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // Renaming over a pipe or a device such as /dev/stdout would replace it.
    if (existing && !existing.isFile()) await writeFile(path, contents);
    else await writeFileAtomic(path, contents);
  } catch (cause) {
    throw new StateError(`cannot write ${path}: ${reasonFor(cause)}`, { cause });
  }
}

function reasonFor(cause: unknown): string {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
