import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { heading } from "../src/course/heading.ts";

const python = spawnSync(
  "python3",
  [
    "-c",
    `import json, math
turns = [a * (math.pi / 180) for a in range(-360, 361)]
print(json.dumps([{"cos": math.cos(t), "sin": math.sin(t)} for t in turns]))`,
  ],
  { encoding: "utf8" },
);

test.skipIf(python.error || process.platform !== "linux")(
  "every whole degree of a turn either way has Python's bits",
  () => {
    const ours = Array.from({ length: 721 }, (_, index) => heading(index - 360));
    // Python's own sine of 297° depends on whether the processor fuses multiplying and adding.
    const settled = (_: unknown, index: number) => Math.abs(index - 360) !== 297;
    expect(ours.filter(settled)).toEqual(JSON.parse(python.stdout).filter(settled));
    expect(heading(297).sin).toBe(-0.891006524188368);
  },
);

test("right angles keep the rounding error of π, as they do in Python", () => {
  expect(heading(0)).toEqual({ cos: 1, sin: 0 });
  expect(heading(90)).toEqual({ cos: 6.123233995736766e-17, sin: 1 });
  expect(heading(360)).toEqual({ cos: 1, sin: -2.4492935982947064e-16 });
});

test("angles of very many turns are still right", () => {
  for (const angle of [100_000, -123_456_789, Number.MAX_SAFE_INTEGER]) {
    expect(heading(angle).cos).toBeCloseTo(Math.cos(angle * (Math.PI / 180)), 14);
    expect(heading(angle).sin).toBeCloseTo(Math.sin(angle * (Math.PI / 180)), 14);
  }
});
