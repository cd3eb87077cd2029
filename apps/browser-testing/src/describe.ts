import { describe } from "vitest";
import { findChromium, HOW_TO_GET_ONE } from "./chromium.ts";

/** Like `describe`, but skipped, with advice, on a machine that has no browser. */
export function describeInBrowser(name: string, tests: () => void): void {
  if (findChromium()) {
    describe(name, tests);
    return;
  }
  // Straight to stderr: vitest hides the console of a file whose tests are all skipped.
  process.stderr.write(`Skipping "${name}", which needs a browser: ${HOW_TO_GET_ONE}.\n`);
  describe.skip(name, tests);
}
