import { StateError } from "@cosmic/state";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/**
 * Reads a picked or dropped file of at most `maxBytes`: UTF-8, or UTF-16 with a byte-order mark.
 * @throws {@link StateError} if it is larger, before reading any of it.
 */
export async function readTextFile(file: Blob, maxBytes: number): Promise<string> {
  if (file.size > maxBytes) {
    throw new StateError(`the file is larger than the limit of ${maxBytes / 1e6} MB`);
  }
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
}
