import { expect, test } from "vitest";
import { winsOn } from "./wins.ts";

test("on normal the autopilot wins at least 95 of 100 seeds", () => {
  expect(winsOn("normal", 100).wins).toBeGreaterThanOrEqual(95);
});
