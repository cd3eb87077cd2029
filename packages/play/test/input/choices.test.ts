import { button, choice, dial, Flyer, stick } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { LevelUp, Shop } from "./cards.ts";
import { sitAt } from "./table.ts";

const keys = (...keysByPlayer) => ({ keysByPlayer: keysByPlayer.map((code) => [code]) });
const controls = {
  fire: button({ keys: ["Space"], pad: ["A"], click: true }),
  move: stick({ right: keys("KeyD", "ArrowRight"), down: keys("KeyS", "ArrowDown") }),
  pick: choice(),
};

function offer(Kind, { fields = {}, more = {}, ...options } = {}) {
  const start = (step) => step.add(new Kind(), fields);
  const table = sitAt({ ...controls, ...more }, { kinds: { Kind }, start, ...options });
  return { ...table, picks: () => table.step(5) && table.world.first(Kind).picks.trim() };
}

describe("choices under a modal", () => {
  it.each([
    ["", "a"],
    ["ArrowRight", "b"],
    ["ArrowDown", "c"],
    ["ArrowDown ArrowRight ArrowUp", "b"],
    ["KeyD KeyS", "d"],
    ["ArrowLeft", "d"],
    ["Tab Tab", "c"],
    ["Tab Tab Tab Tab", "a"],
  ])("after %j the focus is on %s, and Enter picks it once", (codes, id) => {
    const { tap, devices, picks } = offer(LevelUp);
    tap(...codes.split(" "));
    expect(devices.attention.focus).toBe(id);
    tap("Enter", "Enter");
    expect(picks()).toBe(`0${id}`);
  });

  it("a double press does not pick from the modal that its first half uncovers", () => {
    class Gift extends LevelUp {
      choose(_id, step) {
        step.remove(this);
      }
    }
    const start = (step) => [step.add(new Gift()), step.add(new Gift())];
    const { tap, step, world } = sitAt(controls, { kinds: { Gift }, start });
    const left = [5, 15, 1].map((steps) => {
      tap("Enter");
      step(steps);
      return world.every(Gift).length;
    });
    expect(left).toEqual([1, 1, 0]);
  });

  it("Shift and Tab goes back, Space confirms, and a repeat does not", () => {
    const { down, picks } = offer(LevelUp);
    down("Tab", { withShift: true });
    down("Space");
    expect(picks()).toBe("0d");
    down("Space", { isRepeat: true });
    expect(picks()).toBe("0d");
  });

  it("the pointer gives focus when it moves, and a click picks only what is on offer", () => {
    const { devices, tap, click, picks } = offer(LevelUp);
    devices.point({ x: 300, y: 200 });
    expect(devices.attention.focus).toBe("d");
    tap("ArrowUp");
    devices.point({ x: 300, y: 200 });
    expect(devices.attention.focus).toBe("b");
    click(200, 150);
    click(90, 190);
    expect(picks()).toBe("0c");
    click(90, 190);
    expect(picks()).toBe("0c");
  });

  it("each person picks with their own gamepad", () => {
    const { plug, picks } = offer(LevelUp, { players: 2 });
    plug({ 0: { Right: 1 }, 1: { axes: [0, 1] } });
    plug({ 0: { A: 1 }, 1: { A: 1 } });
    expect(picks()).toBe("0b 1c");
  });

  it("a choice for the second player is theirs, by Enter or by a click", () => {
    const { tap, click, plug, picks } = offer(LevelUp, { players: 2, fields: { only: 1 } });
    plug({ 0: { A: 1 }, 1: {} });
    expect(picks()).toBe("");
    tap("ArrowRight", "Enter");
    expect(picks()).toBe("1b");
    click(100, 100);
    expect(picks()).toBe("1b 1a");
  });

  it("Space picks for the second player too, though the first fires with it", () => {
    const { tap, picks } = offer(LevelUp, { players: 2, fields: { only: 1 } });
    tap("Space");
    expect(picks()).toBe("1a");
  });

  it("a player who is still firing when it appears picks nothing by accident", () => {
    class Surprise extends Flyer {
      tick(step) {
        if (step.steps === 3) step.add(new LevelUp());
      }
    }
    const start = (step) => step.add(new Surprise());
    const { tap, click, step, world } = sitAt(controls, { kinds: { Surprise, LevelUp }, start });
    tap("Space");
    step(6);
    tap("Space");
    click(100, 100);
    step(30);
    expect(world.first(LevelUp).picks).toBe("");
    tap("Space");
    step();
    expect(world.first(LevelUp).picks).toBe("0a ");
  });
});

describe("choices beside the play", () => {
  it("leave the game its keys", () => {
    const { tap, step, picks } = offer(Shop);
    tap("Space", "KeyD");
    expect(step()[0].held).toMatchObject({ fire: true, move: { x: 1, y: 0 }, pick: null });
    tap("Enter");
    expect(picks()).toBe("0b");
  });

  it("take a click that is on them, for exactly one step, and no other", () => {
    const { click, step } = offer(Shop);
    const seen = (count) => step(count).map(({ held }) => [held.pick, held.fire]);
    click(100, 100);
    expect(seen(2)).toEqual([
      ["a", false],
      [null, false],
    ]);
    click(200, 150);
    expect(seen(1)).toEqual([[null, true]]);
  });
});

describe("choices in a game of turns", () => {
  it("a pick takes a turn, and a double click takes only one", () => {
    const { click, picks, world } = offer(Shop, { rate: "turns" });
    click(100, 100);
    click(100, 100);
    click(300, 100);
    expect([picks(), world.steps]).toEqual(["0a 0b", 2]);
  });

  it("moving through a modal's choices takes none", () => {
    const { tap, picks, world } = offer(LevelUp, { rate: "turns" });
    tap("KeyD", "KeyS", "Space");
    expect([picks(), world.steps]).toEqual(["0d", 1]);
  });

  it("a dial keeps Left and Right, and goes with the pick", () => {
    const more = { bet: dial({ min: 0, max: 9 }) };
    const { tap, step } = offer(Shop, { rate: "turns", more });
    tap("ArrowRight", "ArrowDown", "Enter");
    expect(step(9).map(({ held }) => [held.bet, held.pick])).toEqual([[1, "c"]]);
  });
});
