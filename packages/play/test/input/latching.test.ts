import { axis, button, pointer, stick, trigger } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { sitAt } from "./table.ts";

const key = (code) => ({ keys: [code] });
const controls = {
  fire: button({ keys: ["Space", "KeyF"], click: true }),
  steer: axis({ negative: key("ArrowLeft"), positive: key("ArrowRight") }),
  move: stick({ up: key("KeyW"), left: key("KeyA"), down: key("KeyS"), right: key("KeyD") }),
  gas: trigger(key("KeyG")),
  aim: pointer(),
};

describe.each([60, 2])("at %i steps a second", (rate) => {
  it("a tap shorter than a step counts once", () => {
    const { tap, trace } = sitAt(controls, { rate });
    tap("Space");
    expect(trace("fire", 3)).toBe("P..");
  });

  it.each([
    ["fire", "Space"],
    ["steer", "ArrowLeft"],
    ["move", "KeyW"],
    ["gas", "KeyG"],
  ])("a tap in every step is a press of %s in every step", (name, code) => {
    const { tap, trace } = sitAt(controls, { rate });
    expect([1, 2, 3].map(() => tap(code) ?? trace(name)).join("")).toBe("PPP");
  });

  it("lifting for a moment during a hold loses no step, and is a new press", () => {
    const { down, up, trace } = sitAt(controls, { rate });
    down("Space");
    expect(trace("fire", 2)).toBe("Ph");
    up("Space");
    down("Space");
    expect(trace("fire", 2)).toBe("Ph");
  });

  it("key repeats and a second key are the same press", () => {
    const { down, up, trace } = sitAt(controls, { rate });
    down("Space");
    expect(trace("fire")).toBe("P");
    down("Space", { isRepeat: true });
    down("KeyF");
    up("Space");
    expect(trace("fire", 2)).toBe("hh");
    up("KeyF");
    expect(trace("fire")).toBe(".");
  });

  it("opposite keys cancel while both are held, and otherwise the later wins", () => {
    const { down, tap, next } = sitAt(controls, { rate });
    tap("ArrowLeft", "ArrowRight");
    expect(next("steer")).toEqual([1]);
    tap("ArrowRight");
    down("ArrowLeft");
    expect(next("steer")).toEqual([-1]);
    down("ArrowRight");
    expect(next("steer")).toEqual([0]);
  });

  it("a click is reported where it was made", () => {
    const { devices, click, step } = sitAt(controls, { rate });
    click(30, 40);
    devices.point({ x: 300, y: 200 });
    expect(step(2).map(({ held }) => [held.fire, held.aim])).toEqual([
      [true, { x: 30, y: 40 }],
      [false, { x: 300, y: 200 }],
    ]);
  });
});

it.each([
  [60, "PP.."],
  [2, "P..."],
])("a flurry of taps never acts long afterwards: %i steps a second", (rate, seen) => {
  const { tap, trace } = sitAt(controls, { rate });
  tap(...Array(9).fill("Space"));
  expect(trace("fire", 4)).toBe(seen);
});

it("two clicks within a step each keep their place", () => {
  const { click, step } = sitAt(controls);
  click(10, 10);
  click(20, 20);
  expect(step(2).map(({ held }) => held.aim.x)).toEqual([10, 20]);
});

it("a stick's keys are no faster on a diagonal, and the second is not a new press", () => {
  const { down, step } = sitAt(controls);
  down("KeyD");
  step();
  down("KeyW");
  const [{ held, pressed }] = step();
  expect([held.move, pressed.move]).toEqual([
    { x: expect.closeTo(Math.SQRT1_2, 3), y: expect.closeTo(-Math.SQRT1_2, 3) },
    false,
  ]);
});

it("after a countdown, what is held counts and what was tapped does not", () => {
  const { devices, down, tap, step } = sitAt(controls, { rate: 2 });
  tap("Space");
  down("KeyG");
  devices.forgetTaps();
  expect(step()[0].held).toMatchObject({ fire: false, gas: 1 });
});

it("a pause forgets everything, but knows that a key is still down", () => {
  const { devices, down, up, trace } = sitAt(controls);
  down("Space");
  devices.releaseAll();
  expect([trace("fire", 2), devices.isAnyHeld]).toEqual(["..", true]);
  up("Space");
  expect(devices.isAnyHeld).toBe(false);
});
