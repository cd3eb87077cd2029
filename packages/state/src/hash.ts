import type { Data } from "./data.ts";

/**
 * A fingerprint of some data: 16 hex digits, the same on every engine. It reads the bits of
 * numbers and not their printed form. It finds accidents; it is no defence against forgery.
 */
export function hashData(data: Data): string {
  const bits = new DataView(new ArrayBuffer(8));
  let low = 0x243f6a88;
  let high = 0x13198a2e;

  // Every operation is reversible, so one changed word always changes the result.
  function mix(word: number): void {
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca77);
    high ^= high >>> 13;
    low = (low + high) | 0;
  }

  // Each value leads with its type and length, so that ["ab"] differs from ["a", "b"].
  function walk(value: Data): void {
    if (typeof value === "number") {
      bits.setFloat64(0, value);
      mix(1);
      mix(bits.getInt32(0));
      mix(bits.getInt32(4));
    } else if (typeof value === "string") {
      mix(2 + 8 * value.length);
      for (let at = 0; at < value.length; at++) mix(value.charCodeAt(at));
    } else if (typeof value === "boolean" || value === null) {
      mix(value === null ? 3 : value ? 4 : 5);
    } else if (Array.isArray(value)) {
      mix(6 + 8 * value.length);
      for (const item of value) walk(item);
    } else {
      // Sorted, since tools reorder the keys of a file and authors the fields of a class.
      const keys = Object.keys(value).sort();
      mix(7 + 8 * keys.length);
      for (const key of keys) {
        walk(key);
        walk(value[key] as Data);
      }
    }
  }

  walk(data);
  mix(0);
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
