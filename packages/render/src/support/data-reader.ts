/** A value within imported data, which names its own place when it is not what was expected. */
export class DataReader {
  readonly #source: string;
  readonly #path: string;

  /** `source` is what messages call the data as a whole. */
  constructor(
    readonly value: unknown,
    source: string,
    path = "",
  ) {
    this.#source = source;
    this.#path = path;
  }

  /** Reads JSON that may be text, parsed already, or a whole imported module. */
  static of(data: unknown, source: string): DataReader {
    if (typeof data !== "string") {
      return new DataReader((data as { default?: unknown } | undefined)?.default ?? data, source);
    }
    try {
      return new DataReader(JSON.parse(data.trim()), source);
    } catch (cause) {
      throw new SyntaxError(`${source}: expected JSON: ${(cause as Error).message}`, { cause });
    }
  }

  /** This, unless it is left out. */
  get optional(): DataReader | undefined {
    return this.value === undefined || this.value === null ? undefined : this;
  }

  get(key: string): DataReader {
    const path = this.#path ? `${this.#path}.${key}` : key;
    return new DataReader(this.#record()[key], this.#source, path);
  }

  entries(): [string, DataReader][] {
    return Object.keys(this.#record()).map((key) => [key, this.get(key)]);
  }

  items(): DataReader[] {
    if (!Array.isArray(this.value)) throw this.unexpected("a list");
    return this.value.map((item, at) => new DataReader(item, this.#source, `${this.#path}[${at}]`));
  }

  string(): string {
    if (typeof this.value !== "string") throw this.unexpected("text");
    return this.value;
  }

  /** A number within limits. Tools write some numbers as text, so that is taken too. */
  number(least = -Infinity, most = Infinity): number {
    const { value } = this;
    const number = typeof value === "string" && value.trim() ? Number(value) : value;
    if (typeof number !== "number" || !Number.isFinite(number)) throw this.unexpected("a number");
    if (number >= least && number <= most) return number;
    throw this.unexpected(most < Infinity ? `${least} to ${most}` : `${least} or more`);
  }

  /** A whole number within limits. */
  integer(least: number, most: number): number {
    const number = this.number(least, most);
    if (!Number.isInteger(number)) throw this.unexpected("a whole number");
    return number;
  }

  unexpected(expected: string, found: string = describe(this.value)): TypeError {
    const place = this.#path ? `${this.#source}: ${this.#path}` : this.#source;
    return new TypeError(`${place}: expected ${expected}, found ${found}`);
  }

  #record(): Record<string, unknown> {
    const { value } = this;
    if (typeof value !== "object" || !value || Array.isArray(value)) {
      throw this.unexpected("an object");
    }
    return value as Record<string, unknown>;
  }
}

function describe(value: unknown): string {
  if (value === undefined || value === null) return "nothing";
  if (Array.isArray(value)) return value.length > 0 ? "a list" : "an empty list";
  if (typeof value === "object") return "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
}
