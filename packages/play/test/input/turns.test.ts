import { axis, button, dial } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { sitAt } from "./table.ts";

const rate = "turns";

describe("a game of turns with a dial", () => {
  const controls = {
    thrust: dial({ min: 0, max: 1000, offer: 15 }),
    boost: button({ keys: ["KeyB"] }),
  };
  const thrusts = (inputs) => inputs.map(({ held }) => held.thrust);

  it.each([
    ["Digit2 Digit0", 20],
    ["Digit2 Digit0 ArrowDown", 19],
    ["Digit9 Digit9 Digit9 Digit9", 1000],
    ["Digit1 Numpad2", 12],
    ["Digit1 Digit2 Backspace", 1],
    ["Digit1 Digit2 Backspace Digit4", 14],
    ["Digit7 Backspace", 0],
    ["Digit1 Digit5 ArrowUp", 15],
    ["Digit1 ArrowUp Digit1", 1],
    ["ArrowDown", 0],
  ])("%s sets %i", (keys, thrust) => {
    const { tap, step } = sitAt(controls, { rate });
    tap(...keys.split(" "), "Enter");
    expect(thrusts(step(9))).toEqual([thrust]);
  });

  it("a digit after a pause begins a new number", () => {
    const { tap, step, clock } = sitAt(controls, { rate });
    tap("Digit1");
    clock.now += 1000;
    tap("Digit2", "Space");
    expect(thrusts(step(9))).toEqual([2]);
  });

  it("a number may pass below the least on its way", () => {
    const { tap, next } = sitAt({ bet: dial({ min: 10, max: 50 }) }, { rate });
    tap("Digit2", "Digit5", "Enter");
    expect(next("bet")).toEqual([25]);
  });

  it("each turn keeps what it was called with", () => {
    const { tap, step } = sitAt(controls, { rate });
    tap("Digit1", "Enter", "Digit2", "KeyB", "Enter", "Digit9");
    expect(step(9).map(({ held }) => held)).toEqual([
      { thrust: 1, boost: false },
      { thrust: 2, boost: true },
    ]);
  });

  it("13 presses of Enter take 13 turns, and its repeats take none", () => {
    const { tap, down, step } = sitAt(controls, { rate });
    tap(...Array(13).fill("Enter"));
    down("Enter", { isRepeat: true });
    expect(step(99)).toHaveLength(13);
  });

  it("a pause keeps the turns that were waiting", () => {
    const { tap, step, devices } = sitAt(controls, { rate });
    tap("Enter", "Enter");
    devices.releaseAll();
    expect(step(9)).toHaveLength(2);
  });

  it("each person's gamepad works their own dial, and one turn has both", () => {
    const { plug, next } = sitAt(controls, { rate, players: 2 });
    plug({ 0: {}, 1: { Up: 1 } });
    plug({ 0: { A: 1 }, 1: {} });
    expect(next("thrust")).toEqual([0, 1]);
  });
});

describe("a game of turns with no dial", () => {
  const controls = {
    dig: button({ keys: ["KeyD"] }),
    walk: axis({
      negative: { keys: ["ArrowLeft"] },
      positive: { keys: ["ArrowRight"] },
      stick: "x",
    }),
  };
  const moves = (inputs) =>
    inputs.map(({ held, pressed }) => (pressed.dig ? "dig" : pressed.walk ? held.walk : "wait"));

  it("every press is a turn of its own, in order, and the same key is pressed each time", () => {
    const { tap, step } = sitAt(controls, { rate });
    tap("KeyD", "KeyD", "ArrowLeft", "ArrowLeft", "ArrowRight", "Enter", "KeyD");
    expect(moves(step(99))).toEqual(["dig", "dig", -1, -1, 1, "wait", "dig"]);
  });

  it("the first press of a game that is continued counts", () => {
    const { tap, step, devices, world } = sitAt(controls, { rate });
    tap("KeyD");
    step();
    devices.seat(world, [0]);
    tap("KeyD");
    expect(moves(step())).toEqual(["dig"]);
  });

  it("a held key takes turns as they come, and stores none up", () => {
    const { down, step } = sitAt(controls, { rate });
    for (let repeat = 0; repeat < 20; repeat++) down("ArrowLeft", { isRepeat: repeat > 0 });
    expect(moves(step(99))).toEqual([-1]);
    down("ArrowLeft", { isRepeat: true });
    expect(moves(step(99))).toEqual([-1]);
  });

  it("a flick of the stick is one move, however it trembles", () => {
    const { plug, step } = sitAt(controls, { rate });
    for (const x of [0.3, 0.56, 0.54, 0.57, 0.9, 0, 0.7]) plug({ 0: { axes: [x, 0] } });
    expect(moves(step(99))).toEqual([1, 1]);
  });
});

describe("the hint", () => {
  const menu = { hint: (world) => `Step ${world.steps}` };

  it("lasts for one turn", () => {
    const { tap, step, devices } = sitAt({}, { rate, menu });
    expect(devices.hint).toBe("");
    tap("KeyH", "Enter");
    expect(devices.hint).toBe("Step 0");
    step();
    expect(devices.hint).toBe("");
  });

  it.each([
    [2, 1],
    [60, 15],
  ])("follows a game of %i steps a second", (rate, every) => {
    const { tap, step, devices } = sitAt({}, { rate, menu });
    tap("KeyH");
    const hints = Array.from({ length: 2 * every }, () => step() && devices.hint);
    expect([...new Set(["Step 0", ...hints])]).toEqual(
      [0, every, 2 * every].map((n) => `Step ${n}`),
    );
  });
});
