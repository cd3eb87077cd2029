import { downloadText, pickFile } from "@cosmic/state/browser";
import type { Requests } from "../menus/context.ts";
import type { PickedFile } from "../session/files.ts";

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
  return {
    name: file.name,
    read: async (maxBytes) => (await import("./read-file.ts")).readTextFile(file, maxBytes),
  };
}
