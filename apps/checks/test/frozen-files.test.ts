import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { expectPinned, frozenScript, pinned } from "./support/frozen.ts";

test("every game has a frozen save and replay", () => {
  for (const game of [
    "asteroids",
    "cosmic-warrior",
    "crater-rally",
    "ion-puzzler",
    "lunar-lander",
    "moon-caves",
  ]) {
    expect(Object.keys(pinned)).toEqual(
      expect.arrayContaining([`${game}.save.json`, `${game}.replay.json`]),
    );
  }
});

test("Node gives the pinned hashes, with clocks, timers and native maths made to throw", async () => {
  const input = `${await frozenScript()}\nconsole.log(hashes);`;
  expectPinned(execFileSync(process.execPath, { input, encoding: "utf8" }));
});
