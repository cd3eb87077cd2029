import { downloadText, pickFile, readTextFile } from "@cosmic/state/browser";
import type { PickedFile, Requests } from "../session/ports.ts";

export function fileRequests(): Requests {
  return {
    download: downloadText,
    async pickFile() {
      const file = await pickFile();
      return file && picked(file);
    },
  };
}

export function picked(file: File): PickedFile {
  return { name: file.name, read: (maxBytes) => readTextFile(file, maxBytes) };
}
