import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@cosmic/core/internal";
import writeFileAtomic from "write-file-atomic";
import type { Storage } from "../storage/storage.ts";

const EXTENSION = ".json";

/** A file for each name. What cannot be written is reported, and kept while the process lasts. */
export class FolderStorage implements Storage {
  readonly #unstored = new Map<string, string | undefined>();

  constructor(
    readonly folder: string,
    readonly report: (problem: string) => void,
  ) {}

  read(name: string): string | undefined {
    if (this.#unstored.has(name)) return this.#unstored.get(name);
    const path = this.#pathOf(name);
    // Unlike `readFileSync`'s own decoding, this drops an editor's byte-order mark.
    return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : undefined;
  }

  write(name: string, text: string | undefined): boolean {
    try {
      mkdirSync(this.folder, { recursive: true });
      if (text === undefined) rmSync(this.#pathOf(name), { force: true });
      else writeFileAtomic.sync(this.#pathOf(name), text);
      this.#unstored.delete(name);
      return true;
    } catch (error) {
      this.#unstored.set(name, text);
      this.report(`Progress will be lost on quitting: ${messageOf(error)}`);
      return false;
    }
  }

  names(): string[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const stored = files.filter((file) => file.endsWith(EXTENSION));
    const names = stored.map((file) => file.slice(0, -EXTENSION.length).replaceAll("~", ":"));
    return [...new Set([...names, ...this.#unstored.keys()])];
  }

  /** Windows allows no colon in a file's name. */
  #pathOf(name: string): string {
    return join(this.folder, name.replaceAll(":", "~") + EXTENSION);
  }
}
