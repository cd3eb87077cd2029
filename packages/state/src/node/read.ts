import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { arrayBuffer } from "node:stream/consumers";
import { LIMITS } from "../limits.ts";
import { StateError } from "../state-error.ts";
import { fileError } from "./file-error.ts";

/**
 * Reads a file, or a pipe, of at most `maxBytes`: UTF-8, or UTF-16 with a byte-order mark.
 * @throws {@link StateError}, with the system's error as its `cause` if there was one.
 */
export async function readTextFile(path: string, maxBytes: number = LIMITS.bytes): Promise<string> {
  // Its two dozen files would slow the start of every command, and most read no file.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding.js");
  try {
    if ((await stat(path)).size <= maxBytes) {
      // A pipe has no size until it is read, so stop one byte past the limit.
      const bytes = new Uint8Array(await arrayBuffer(createReadStream(path, { end: maxBytes })));
      if (bytes.length <= maxBytes) return legacyHookDecode(bytes);
    }
  } catch (cause) {
    throw fileError("read", path, cause);
  }
  throw new StateError(`${path} is larger than the limit of ${maxBytes / 1e6} MB`);
}
