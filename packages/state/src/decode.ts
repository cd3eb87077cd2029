// The "browser" entry stands on the engine's own decoders where it is bundled for a page.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** A file's bytes as text: UTF-8, or UTF-16 if a byte-order mark says so. */
export function decodeText(bytes: Uint8Array<ArrayBuffer>): string {
  return legacyHookDecode(bytes);
}
