import { isRecord } from "@cosmic/core/internal";
import { MapError, quote } from "../map/map-error.ts";

/** An object of Tiled's JSON format. XML is turned into the same shape. */
export type Raw = { [key: string]: unknown; [LINE]?: () => number };

/** Where an object that was XML began. Lines are counted only if there is something to report. */
export const LINE: unique symbol = /* @__PURE__ */ Symbol("line");

/** Reads an object's fields by type, and knows where it is for when one is wrong. */
export class Fields {
  readonly raw: Raw;
  readonly file: string;
  readonly #path: string;

  constructor(raw: Raw, file: string, path = "") {
    this.raw = raw;
    this.file = file;
    this.#path = path;
  }

  get place(): string {
    const line = this.raw[LINE]?.();
    const within = line ? `line ${line}` : this.#path;
    return within ? `${this.file}, ${within}` : this.file;
  }

  error(reason: string, cause?: unknown): MapError {
    return new MapError(this.place, reason, { cause });
  }

  has(key: string): boolean {
    return this.raw[key] !== undefined && this.raw[key] !== null;
  }

  /** Without a fallback, the field must be there. So too below. */
  text(key: string, fallback?: string): string {
    const value = this.raw[key] ?? fallback;
    if (typeof value !== "string") throw this.#wrong(key, "text");
    return value;
  }

  number(key: string, fallback?: number): number {
    const value = this.raw[key] ?? fallback;
    const number = typeof value === "string" && value.trim() ? Number(value) : value;
    if (typeof number !== "number" || !Number.isFinite(number)) throw this.#wrong(key, "a number");
    // Adding 0 turns -0, which Tiled sometimes writes, into 0.
    return number + 0;
  }

  /** A whole number of at least `least`. */
  whole(key: string, least: number, fallback?: number): number {
    const number = this.number(key, fallback);
    if (Number.isSafeInteger(number) && number >= least) return number;
    throw this.#wrong(key, `a whole number${Number.isFinite(least) ? ` from ${least} up` : ""}`);
  }

  flag(key: string, fallback: boolean): boolean {
    const value = String(this.raw[key] ?? fallback).toLowerCase();
    if (!/^(0|1|true|false)$/.test(value)) throw this.#wrong(key, "true or false");
    return value === "1" || value === "true";
  }

  choice<const Option extends string>(key: string, options: readonly Option[]): Option {
    const value = this.text(key, options[0]) as Option;
    if (!options.includes(value)) throw this.#wrong(key, `one of ${options.join(", ")}`);
    return value;
  }

  /** Tiled's `#AARRGGBB` or `#RRGGBB`, whose `#` is optional, as CSS. */
  color(key: string): string | null {
    const value = this.text(key, "");
    if (!value) return null;
    const [, alpha, rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/.exec(value.toLowerCase()) ?? [];
    if (!rgb) throw this.#wrong(key, "a colour such as #ff8000");
    return `#${rgb}${alpha && alpha !== "ff" ? alpha : ""}`;
  }

  child(key: string): Fields | undefined {
    return this.has(key) ? this.#within(key, this.raw[key]) : undefined;
  }

  children(key: string): Fields[] {
    const list = this.raw[key] ?? [];
    if (!Array.isArray(list)) throw this.#wrong(key, "a list");
    return list.map((item, at) => this.#within(`${key}[${at}]`, item));
  }

  /** Other fields, reported as being in the same place. */
  with(raw: Raw): Fields {
    return new Fields({ ...raw, [LINE]: this.raw[LINE] }, this.file, this.#path);
  }

  #within(step: string, value: unknown): Fields {
    if (!isRecord(value)) throw this.error(`${step}: expected an object, found ${quote(value)}`);
    return new Fields(value, this.file, this.#path ? `${this.#path}.${step}` : step);
  }

  #wrong(key: string, expected: string): MapError {
    return this.error(`${key}: expected ${expected}, found ${quote(this.raw[key])}`);
  }
}
