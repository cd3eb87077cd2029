import type { Storage } from "./storage.ts";

/** Storage that lasts as long as the object does. */
export class MemoryStorage implements Storage {
  readonly #texts = new Map<string, string>();

  read(name: string): string | undefined {
    return this.#texts.get(name);
  }

  write(name: string, text: string | undefined): boolean {
    if (text === undefined) this.#texts.delete(name);
    else this.#texts.set(name, text);
    return true;
  }

  names(): string[] {
    return [...this.#texts.keys()];
  }
}
