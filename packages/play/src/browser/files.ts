import type { PickedFile } from "../session/files.ts";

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
export function pickFile(): Promise<PickedFile | undefined> {
  const input = document.createElement("input");
  input.type = "file";
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0] && picked(input.files[0]));
    input.click();
  });
}

export function picked(file: File): PickedFile {
  return {
    name: file.name,
    // The text decoder is fetched only when a file is opened.
    read: async (maxBytes) => (await import("./read-file.ts")).readTextFile(file, maxBytes),
  };
}
