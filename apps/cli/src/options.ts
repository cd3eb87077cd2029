import { InvalidArgumentError } from "commander";

/** A parser for an option that is a whole number within limits. */
export function whole(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value + 0;
    const upTo = max === Number.MAX_SAFE_INTEGER && !(value > max) ? "up" : `to ${max}`;
    throw new InvalidArgumentError(`Expected a whole number from ${min} ${upTo}.`);
  };
}

/** Parses `--seed`. */
export function seed(text: string): number {
  return whole(0, 0xffffffff)(text);
}

/** Gathers an option that may be given several times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The closing part of a command's `--help`. */
export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
