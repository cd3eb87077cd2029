import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the training example runs as it is written, on the built packages", () => {
  const page = readFileSync(new URL("../bots.md", import.meta.url), "utf8");
  const [, input] = /`train\.mjs`:\s+```ts\n([\s\S]*?)```/.exec(page);
  const options = { cwd: import.meta.dirname, input, encoding: "utf8" };
  const printed = execFileSync(process.execPath, ["--input-type=module"], options);
  expect(printed).toMatch(/^(\d [1-9]\d*\n){10}$/);
});
