import type { Data } from "./data.ts";

const [LOW, HIGH] = [0, 1];
const double = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/**
 * Works out {@link hashData} piece by piece, for data that would be slow to build first. Each
 * value leads with its type and length, so that `["ab"]` differs from `["a", "b"]`.
 */
export class Hasher {
  // The state is in a typed array, because some engines box a field that needs all 32 bits.
  readonly #state = Int32Array.of(0x243f6a88, 0x13198a2e);

  /** Adds a whole value. */
  add(value: Data): void {
    if (typeof value === "number") this.#number(value);
    else if (typeof value === "string") this.#text(value);
    else if (typeof value === "boolean") this.#mix(value ? 4 : 5);
    else if (value === null) this.#mix(3);
    else this.#container(value);
  }

  /** Begins a list. Add its items next. */
  list(length: number): void {
    this.#mix(6 + 8 * length);
  }

  /** Begins a record. Add each key and then its value next, with the keys in sorted order. */
  record(size: number): void {
    this.#mix(7 + 8 * size);
  }

  /** Ends the hash, and gives its 16 hex digits. */
  finish(): string {
    this.#mix(0);
    const hex = (half: number): string =>
      ((this.#state[half] as number) >>> 0).toString(16).padStart(8, "0");
    return hex(HIGH) + hex(LOW);
  }

  #container(value: Data[] | Record<string, Data>): void {
    if (Array.isArray(value)) {
      this.list(value.length);
      for (const item of value) this.add(item);
      return;
    }
    // Keys are sorted, since tools reorder the keys of a file and authors the fields of a class.
    const keys = Object.keys(value).sort();
    this.record(keys.length);
    for (const key of keys) {
      this.#text(key);
      this.add(value[key] as Data);
    }
  }

  #number(value: number): void {
    double.setFloat64(0, value);
    this.#mix(1);
    this.#mix(double.getInt32(0));
    this.#mix(double.getInt32(4));
  }

  #text(text: string): void {
    this.#mix(2 + 8 * text.length);
    for (let at = 0; at < text.length; at++) this.#mix(text.charCodeAt(at));
  }

  /** Every operation is reversible, so one changed word always changes the result. */
  #mix(word: number): void {
    const state = this.#state;
    let low = Math.imul((state[LOW] as number) ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    let high = Math.imul((state[HIGH] as number) + low, 0x85ebca77);
    high ^= high >>> 13;
    state[LOW] = low + high;
    state[HIGH] = high;
  }
}

/**
 * A fingerprint of some data: 16 hex digits, the same on every engine. It reads the bits of
 * numbers and not their printed form. It finds accidents; it is no defence against forgery.
 */
export function hashData(data: Data): string {
  const hasher = new Hasher();
  hasher.add(data);
  return hasher.finish();
}
