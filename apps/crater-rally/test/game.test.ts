import { checkGame } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import rally, { Racer } from "../src/index.ts";

test.each([["the autopilot", { setup: { track: "dust", racers: 2 }, steps: 400 }]] as const)(
  "it saves, reloads and replays under %s",
  (_, options) => {
    expect(checkGame(rally, { seed: 1, ...options }).first(Racer)!.distance).toBeGreaterThan(1000);
  },
);
