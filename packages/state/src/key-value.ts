import { StateError } from "./state-error.ts";

/** Turns a value's text into data, or gives `undefined` to refuse it. */
export type ValueParser<Value> = (text: string) => Value | undefined;

/**
 * Reads a file of `key value` lines in a known order, and names the line of the first fault.
 * Line ends, blank lines, a byte-order mark, spacing (round commas too) and the letter case of
 * keys make no difference. Lines are read only as they are asked for.
 * @example
 * const reader = new KeyValueReader("lives 3\n");
 * const lives = reader.read("lives", parseInteger);
 * reader.end();
 */
export class KeyValueReader {
  readonly #text: string;
  readonly #lines = /([^\r\n]*)(?:\r\n|\r|\n|$)/y;
  #line = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /**
   * The next line's value.
   * @param key In lower case.
   * @throws {@link StateError} for a missing line, then a missing pair, a wrong key or a bad value.
   */
  read<Value>(key: string, parse: ValueParser<Value>): Value {
    return this.readOneOf([key], parse).value;
  }

  /** Like `read`, where the line may have any of several keys. */
  readOneOf<Key extends string, Value>(
    keys: readonly Key[],
    parse: ValueParser<Value>,
  ): { key: Key; value: Value } {
    const pair = this.#next();
    if (!pair) throw new StateError("game state incomplete");
    const lower = pair.key.toLowerCase();
    const key = keys.find((known) => known === lower);
    if (key === undefined) throw this.#fault(`unexpected key: ${shorten(pair.key)}`);
    const value = parse(pair.value);
    if (value === undefined) throw this.#fault("invalid data type");
    return { key, value };
  }

  /**
   * Checks that the whole file has been read.
   * @throws {@link StateError} if anything but blank lines is left.
   */
  end(): void {
    const pair = this.#next();
    if (pair) throw this.#fault(`unexpected key: ${shorten(pair.key)}`);
  }

  #next(): { key: string; value: string } | undefined {
    while (this.#lines.lastIndex < this.#text.length) {
      // A byte-order mark counts as white space.
      const line = this.#lines.exec(this.#text)?.[1]?.trim();
      this.#line++;
      if (line) return this.#split(line);
    }
    return undefined;
  }

  #split(line: string): { key: string; value: string } {
    if (line.includes("\0")) throw this.#fault("expecting UTF-8 text, not UTF-16 or binary data,");
    const gap = line.search(/\s/);
    const parts = line.slice(gap + 1).split(",");
    const value = parts.map((part) => part.trim()).join(",");
    if (gap < 0 || /\s/.test(value)) throw this.#fault("expecting a key and value");
    return { key: line.slice(0, gap), value };
  }

  #fault(cause: string): StateError {
    return new StateError(`${cause} in line ${this.#line}`);
  }
}

/** Leaves room in a message for the line's number. */
function shorten(key: string): string {
  return key.length > 200 ? `${key.slice(0, 200)}…` : key;
}

/** A whole number in decimal digits, if it can be held exactly. */
export function parseInteger(text: string): number | undefined {
  const value = Number(text) + 0;
  return /^[+-]?\d+$/.test(text) && Number.isSafeInteger(value) ? value : undefined;
}

/** A finite decimal number, such as `12`, `-0.5` or `1e3`. */
export function parseDecimal(text: string): number | undefined {
  const value = Number(text);
  const isDecimal = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text);
  return isDecimal && Number.isFinite(value) ? value : undefined;
}

/**
 * The text of a file for {@link KeyValueReader}.
 * @throws {@link StateError} if a key or a value is not one word, and so would not read back.
 * @example writeKeyValues([["lives", 3]]) // "lives 3\n"
 */
export function writeKeyValues(
  pairs: readonly (readonly [key: string, value: string | number])[],
): string {
  const lines = pairs.map(([key, value], index) => {
    const line = `${key} ${value}`;
    if (/^\S+ \S+$/.test(line)) return `${line}\n`;
    throw new StateError(`expecting a key and value in line ${index + 1}`);
  });
  return lines.join("");
}
