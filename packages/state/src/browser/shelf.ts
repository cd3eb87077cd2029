/**
 * Named texts in the browser's storage. It never throws: when storage is full or blocked it
 * reports that once, and keeps what is written in memory for as long as the page lasts.
 * @example
 * const shelf = new Shelf("rocks:", (message) => console.warn(message));
 * shelf.write("save", world.save());
 */
export class Shelf {
  readonly #prefix: string;
  readonly #report: (message: string) => void;
  readonly #area: "localStorage" | "sessionStorage";
  readonly #unstored = new Map<string, string | undefined>();
  #reported = "";

  constructor(
    prefix: string,
    report: (message: string) => void,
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

  /** Replaces a text whole, or removes it. A failure leaves the stored one as it was. */
  write(name: string, text: string | undefined): void {
    try {
      const storage = globalThis[this.#area];
      if (text === undefined) storage.removeItem(this.#prefix + name);
      else storage.setItem(this.#prefix + name, text);
      this.#unstored.delete(name);
    } catch (error) {
      this.#unstored.set(name, text);
      this.#complain(error);
    }
  }

  #complain(error: unknown): void {
    const fault = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    if (fault === this.#reported) return;
    this.#reported = fault;
    this.#report(`Browser storage is ${fault}, so progress will be lost when this page closes.`);
  }
}
