import type { Storage } from "../storage/storage.ts";

/**
 * Named texts in the browser's storage. It never throws: when storage is full or blocked it
 * reports that once, and keeps what is written in memory for as long as the page lasts.
 */
export class BrowserStorage implements Storage {
  readonly #prefix: string;
  readonly #report: (fault: "full" | "blocked") => void;
  readonly #area: "localStorage" | "sessionStorage";
  readonly #unstored = new Map<string, string | undefined>();
  #reported = "";

  constructor(
    prefix: string,
    report: (fault: "full" | "blocked") => void,
    area: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    this.#prefix = prefix;
    this.#report = report;
    this.#area = area;
  }

  read(name: string): string | undefined {
    if (this.#unstored.has(name)) return this.#unstored.get(name);
    try {
      return globalThis[this.#area].getItem(this.#prefix + name) ?? undefined;
    } catch (error) {
      this.#complain(error);
      return undefined;
    }
  }

  names(): string[] {
    const names = new Set(this.#unstored.keys());
    try {
      const storage = globalThis[this.#area];
      for (let at = 0; at < storage.length; at++) {
        const key = storage.key(at);
        if (key?.startsWith(this.#prefix)) names.add(key.slice(this.#prefix.length));
      }
    } catch (error) {
      this.#complain(error);
    }
    return [...names].filter((name) => this.read(name) !== undefined);
  }

  write(name: string, text: string | undefined): boolean {
    if (!this.#store(name, text)) return false;
    // A removal may have made room for what did not fit before.
    if (text === undefined) this.flush();
    if (this.#unstored.size === 0) this.#reported = "";
    return true;
  }

  /** Tries again to store what is only in memory, since room may have been made elsewhere. */
  flush(): void {
    for (const entry of this.#unstored) this.#store(...entry);
  }

  #store(name: string, text: string | undefined): boolean {
    try {
      const storage = globalThis[this.#area];
      if (text === undefined) storage.removeItem(this.#prefix + name);
      else storage.setItem(this.#prefix + name, text);
      this.#unstored.delete(name);
      return true;
    } catch (error) {
      this.#unstored.set(name, text);
      this.#complain(error);
      return false;
    }
  }

  #complain(error: unknown): void {
    const fault = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    if (fault === this.#reported) return;
    this.#reported = fault;
    this.#report(fault);
  }
}
