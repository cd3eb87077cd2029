import { box, choice, column, grid, hotspot, hud, Modal, scrollList, stick } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { sitAt } from "./table.ts";

const ids = Array.from({ length: 30 }, (_, at) => `${at}`);

/** Ten rows of three, of which two and a half show, from 125 to 275 across and 90 to 190 down. */
class Bag extends Modal {
  picks = "";
  isOnlyRead = false;

  choices() {
    const items = this.isOnlyRead ? [] : ids.map((id) => ({ id, label: id }));
    return [...items, { id: "close", label: "Close", role: "back" }];
  }

  choose(id) {
    this.picks += `${id} `;
  }

  draw() {
    const slots = ids.map((id) => (this.isOnlyRead ? box(50, 40) : hotspot(id, box(50, 40))));
    const list = scrollList("bag", grid(slots, { columns: 3 }), { height: 100 });
    return hud(column([list, hotspot("close", box(150, 20))]), { x: 200, y: 150 });
  }
}

function openBag(fields = {}) {
  const start = (step) => step.add(new Bag(), fields);
  const table = sitAt({ walk: stick({}), pick: choice() }, { kinds: { Bag }, start });
  const { devices, step, world } = table;
  step();
  function state() {
    step();
    return [devices.scene.lists[0].offset, devices.attention.focus, world.first(Bag).picks];
  }
  function drag(...points) {
    devices.point(points[0]);
    devices.click("mouse");
    for (const point of points) devices.point(point);
    devices.release("mouse");
  }
  return { ...table, state, drag };
}

describe("a list", () => {
  it("scrolls by the wheel, as far as its end", () => {
    const { devices, state } = openBag();
    expect(devices.scroller.wheel({ x: 0, y: 70 })).toBe(true);
    expect(state()).toEqual([70, "0", ""]);
    devices.scroller.wheel({ x: 0, y: 9000 });
    expect(state()[0]).toBe(300);
  });

  it("follows a drag, which picks nothing, and takes a shaky tap", () => {
    const { drag, state } = openBag();
    drag({ x: 150, y: 180 }, { x: 150, y: 150 }, { x: 150, y: 100 });
    expect(state()).toEqual([80, "6", ""]);
    drag({ x: 200, y: 100 }, { x: 201, y: 102 });
    expect(state()).toEqual([80, "7", "7 "]);
  });

  it("goes the other way when its bar is dragged", () => {
    const { drag, state } = openBag();
    drag({ x: 273, y: 100 }, { x: 273, y: 125 });
    expect(state()[0]).toBe(100);
  });

  it("holds still under a mouse that moves over its last, half-hidden row", () => {
    const { devices, state } = openBag();
    for (let x = 140; x < 150; x++) {
      devices.point({ x, y: 185 });
      expect(state()).toEqual([0, "6", ""]);
    }
  });

  it("follows the keys down a column, before they leave it for the button below", () => {
    const { tap, down, state } = openBag();
    tap("ArrowRight");
    const seen = Array.from({ length: 10 }, (_, at) => {
      down("ArrowDown", { isRepeat: at > 0 });
      return state();
    });
    expect(seen.map(([, focus]) => focus).join(" ")).toBe("4 7 10 13 16 19 22 25 28 close");
    expect(seen[8][0]).toBe(300);
    down("ArrowDown", { isRepeat: true });
    expect(state()[1]).toBe("close");
  });

  it("turns a page with its focus", () => {
    const { tap, state } = openBag();
    tap("PageDown");
    expect(state()).toEqual([80, "6", ""]);
  });

  it.each([{ Down: 1 }, { axes: [0, 1] }])("runs on while a gamepad holds %o", (held) => {
    const { plug, clock, state } = openBag();
    const seen = [0, 300, 400, 500].map((now) => {
      clock.now = now;
      plug({ 0: held });
      return state().slice(0, 2);
    });
    expect(seen.join(" ")).toBe("0,3 0,3 20,6 60,9");
  });

  it("with no choices in it scrolls by the arrows and by a gamepad", () => {
    const { tap, plug, state } = openBag({ isOnlyRead: true });
    tap("ArrowDown", "ArrowDown");
    expect(state()[0]).toBe(50);
    plug({ 0: { Up: 1 } });
    expect(state()[0]).toBe(25);
  });
});
