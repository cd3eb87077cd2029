import { InvalidArgumentError, Option } from "commander";

const MOST_SEEDS = 100_000;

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

/** Parses a list of seeds and ranges, such as `1-10,42`. */
export function seeds(text: string): number[] {
  const ranges = text.split(",").map((part) => {
    const [, first, last = first] = /^\s*(\d+)\s*(?:(?:-|\.\.)\s*(\d+)\s*)?$/.exec(part) ?? [];
    if (!first || !last || Number(first) > Number(last)) {
      throw new InvalidArgumentError("Expected seeds and rising ranges, such as 1-10,42.");
    }
    return { from: seed(first), length: seed(last) - seed(first) + 1 };
  });
  if (ranges.reduce((total, { length }) => total + length, 0) > MOST_SEEDS) {
    throw new InvalidArgumentError(`Expected at most ${MOST_SEEDS} seeds.`);
  }
  return ranges.flatMap(({ from, length }) => Array.from({ length }, (_, at) => from + at));
}

/** The `--setup` option. The game checks what is in it. */
export function setupOption(): Option {
  return new Option("--setup <json>", "the game's mode, level and so on").argParser((text) => {
    try {
      const setup: unknown = JSON.parse(text);
      if (Object.getPrototypeOf(setup) === Object.prototype) return setup;
    } catch {
      // An example says more than the parser's message does.
    }
    throw new InvalidArgumentError(`Expected a JSON object, such as '{"mode":"classic"}'.`);
  });
}

/** The `--variant` option, which is short for setup fields that are true. */
export function variantOption(what = "a variant, such as Cosmic Warrior's laser"): Option {
  return new Option("--variant <name>", `switch on ${what}; repeat for several`).argParser(
    (text, earlier: readonly string[] = []) => [...earlier, ...(text.match(/[^\s,]+/g) ?? [])],
  );
}

/** What `--setup` and `--variant` give. */
export interface SetupOptions {
  readonly setup?: object;
  readonly variant?: readonly string[];
}

/** The `--time-limit` option, whose largest value is the longest that a timer can wait. */
export function timeLimitOption(): Option {
  const help = "milliseconds that a bot may take over a move (default: 5000)";
  return new Option("--time-limit <ms>", help).argParser(whole(1, 2_000_000_000));
}

/** The `--allow-world` option. */
export function allowWorldOption(): Option {
  return new Option("--allow-world", "hand the world, and so its seed, to bots that ask for it");
}

/** Gathers an option that may be given several times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The closing part of a command's `--help`. */
export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
