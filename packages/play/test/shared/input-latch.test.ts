import { describe, expect, it } from "vitest";
import { InputLatch } from "../../src/shared/input-latch.ts";

/** What the next steps see of "fire": # for down and . for up. */
function nextSteps(latch: InputLatch, steps: number) {
  return Array.from({ length: steps }, () => (latch.read().has("fire") ? "#" : ".")).join("");
}

function tap(latch: InputLatch) {
  latch.press("fire", "Space");
  latch.release("Space");
}

describe("the input latch", () => {
  it("counts a tap shorter than a step once", () => {
    const latch = new InputLatch();
    tap(latch);
    expect(nextSteps(latch, 3)).toBe("#..");
  });

  it("keeps two quick taps apart, and drops a flurry beyond them", () => {
    const latch = new InputLatch();
    for (let taps = 0; taps < 9; taps++) tap(latch);
    expect(nextSteps(latch, 6)).toBe("#.#...");
  });

  it("shows a gap when a held key is let go and pressed again between steps", () => {
    const latch = new InputLatch();
    latch.press("fire", "Space");
    expect(nextSteps(latch, 2)).toBe("##");
    latch.release("Space");
    latch.press("fire", "Space");
    expect(nextSteps(latch, 3)).toBe(".##");
  });

  it("treats key repeats and a second key as the same press", () => {
    const latch = new InputLatch();
    latch.press("fire", "Space");
    latch.read();
    latch.press("fire", "Space");
    latch.press("fire", "pad");
    latch.release("Space");
    expect(nextSteps(latch, 3)).toBe("###");
    latch.release("pad");
    expect(nextSteps(latch, 1)).toBe(".");
  });

  it("forgets everything when cleared", () => {
    const latch = new InputLatch();
    latch.press("fire", "Space");
    latch.clear();
    expect(nextSteps(latch, 2)).toBe("..");
  });
});
