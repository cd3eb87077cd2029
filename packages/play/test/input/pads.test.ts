import { axis, button, stick, trigger } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { sitAt } from "./table.ts";

const controls = {
  fire: button({ pad: ["A", "RT"] }),
  move: stick({ right: { keys: ["KeyD"], pad: ["Right"] } }),
  aim: stick({ side: "right", deadZone: 0.5 }),
  look: axis({ negative: {}, positive: {}, stick: "rightY" }),
  gas: trigger({ pad: ["RT", "B"] }),
  rudder: axis({ negative: { pad: ["LT"] }, positive: { pad: ["RT"] } }),
};

function valueAt(name, state) {
  const { plug, next } = sitAt(controls);
  plug({ 0: state });
  return next(name)[0];
}

describe("sticks and triggers", () => {
  it("a stick's dead zone is round", () => {
    expect(valueAt("move", { axes: [0.14, 0.14] })).toEqual({ x: 0, y: 0 });
    expect(valueAt("move", { axes: [0.19, -0.19] })).toEqual({ x: 1 / 16, y: -1 / 16 });
    // A square one would flatten this to straight ahead.
    expect(valueAt("move", { axes: [0.9, 0.15] }).y).toBeCloseTo(0.16, 1);
  });

  it("a stick reaches 1 and no further, in every direction", () => {
    for (let degrees = 0; degrees < 360; degrees += 7) {
      const [x, y] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
      const value = valueAt("move", { axes: [x, y] });
      expect(Math.hypot(value.x, value.y)).toBeLessThanOrEqual(1);
      expect(value.x * x + value.y * y).toBeGreaterThan(0.97);
    }
  });

  it("the right stick has its own controls, and its own dead zone", () => {
    const axes = [0, 0, 0, -0.45];
    expect([valueAt("aim", { axes }), valueAt("look", { axes })]).toEqual([
      { x: 0, y: 0 },
      -5 / 16,
    ]);
    expect(valueAt("aim", { axes: [0, 0, 1, 0] })).toEqual({ x: 1, y: 0 });
    expect(valueAt("move", { axes: [0, 0, 1, 0] })).toEqual({ x: 0, y: 0 });
  });

  it("a trigger is gradual for a trigger or an axis, and down for a button", () => {
    const values = (state) => ["gas", "rudder", "fire"].map((name) => valueAt(name, state));
    expect(values({ RT: 0.5 })).toEqual([0.5, 0.5, true]);
    expect(values({ RT: 0.5, LT: 1 })).toEqual([0.5, -0.5, true]);
    expect(values({ RT: 0.02 })).toEqual([0, 0, false]);
    expect(values({ B: 1 })).toEqual([1, 0, false]);
  });

  it("a stick and a key do not add up", () => {
    const { plug, down, next } = sitAt(controls);
    plug({ 0: { axes: [0, 0.575] } });
    expect(next("move")).toEqual([{ x: 0, y: 0.5 }]);
    down("KeyD");
    expect(next("move")).toEqual([{ x: 1, y: 0 }]);
  });

  it("the left stick is the direction buttons where no control wants it", () => {
    const { plug, next } = sitAt({ jump: button({ pad: ["Up"] }) });
    plug({ 0: { axes: [0, -1] } });
    expect(next("jump")).toEqual([true]);
  });
});

describe("gamepads and seats", () => {
  it("unplugging the first leaves the second where it is, and a new one takes the empty seat", () => {
    const { plug, next } = sitAt(controls, { players: 2 });
    plug({ 0: { RT: 1 }, 1: { B: 1 } });
    expect(next("fire")).toEqual([true, false]);
    plug({ 1: { axes: [1, 0] } });
    expect([next("gas"), next("move").map(({ x }) => x)]).toEqual([
      [0, 0],
      [0, 1],
    ]);
    plug({ 1: {}, 3: { A: 1 } });
    expect(next("fire")).toEqual([true, false]);
  });

  it("a spare gamepad takes an empty seat only when the next game begins", () => {
    const { plug, next, devices, world } = sitAt(controls, { players: 2 });
    plug({ 0: {}, 1: {}, 2: {} });
    plug({ 1: {}, 2: { RT: 1 } });
    expect(next("gas")).toEqual([0, 0]);
    devices.seat(world, [0, 1]);
    plug({ 1: {}, 2: { RT: 1 } });
    expect(next("gas")).toEqual([1, 0]);
  });

  it("someone alone may use any", () => {
    const { plug, next } = sitAt(controls);
    plug({ 0: {}, 2: { A: 1 } });
    expect(next("fire")).toEqual([true]);
  });

  it("a menu has the buttons and the left stick, and the game has nothing", () => {
    const { plug, next, menu } = sitAt(controls);
    menu.isOpen = true;
    plug({ 0: { A: 1, axes: [0, 1, 1, 0] } });
    expect([menu.presses, next("fire"), next("aim")]).toEqual([
      ["A", "Down"],
      [false],
      [{ x: 0, y: 0 }],
    ]);
  });
});
