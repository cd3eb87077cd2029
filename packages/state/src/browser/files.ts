import { decodeText } from "../decode.ts";
import { LIMITS } from "../limits.ts";
import { StateError } from "../state-error.ts";

/** Long enough for a browser to have begun reading a download. */
const DOWNLOAD_MS = 60_000;

/** Hands the player a text file. */
export function downloadText(fileName: string, text: string): void {
  const link = document.createElement("a");
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.href = url;
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MS);
}

/** Asks the player for a file, and gives `undefined` if they cancel. Call it from a click. */
export function pickFile(): Promise<File | undefined> {
  const input = document.createElement("input");
  input.type = "file";
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/**
 * Reads a picked or dropped file of at most `maxBytes`: UTF-8, or UTF-16 with a byte-order mark.
 * @throws {@link StateError} if it is larger, before reading any of it.
 */
export async function readTextFile(file: Blob, maxBytes: number = LIMITS.bytes): Promise<string> {
  if (file.size > maxBytes) {
    throw new StateError(`the file is larger than the limit of ${maxBytes / 1e6} MB`);
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
