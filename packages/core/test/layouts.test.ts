import {
  box,
  circle,
  column,
  Flyer,
  grid,
  hotspot,
  hud,
  place,
  row,
  sceneOf,
  scrollList,
  text,
} from "@cosmic/core";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const corner = { x: 0, y: 0 };
const cell = (id, width, height) => hotspot(id, box(width, height));

function show(drawing, options?) {
  class Panel extends Flyer {
    draw() {
      return hud(drawing, { x: 100, y: 100 });
    }
  }
  return sceneOf(
    sandbox({ Panel }, (step) => step.add(new Panel())),
    options,
  );
}

const areasOf = (drawing, options?) =>
  show(drawing, options).hotspots.map(({ id, x, y, width, height }) =>
    [id, x - 100, y - 100, width, height].join(" "),
  );

test("a row gives each item the room that it needs, and none to what is left out", () => {
  const items = [cell("a", 10, 20), false, hotspot("b", place(circle(5), { x: 70, scale: 3 }))];
  expect(areasOf(row(items, { gap: 4, anchor: corner }))).toEqual(["a 0 5 10 20", "b 14 0 30 30"]);
});

test("a grid's columns and rows fit their largest items, and layouts nest", () => {
  const cells = grid([cell("a", 10, 10), cell("b", 30, 20), cell("c", 20, 4)], {
    columns: 2,
    gap: 2,
    align: "end",
  });
  expect(areasOf(column([cell("title", 8, 8), cells], { align: "start", anchor: corner }))).toEqual(
    ["title 0 0 8 8", "a 10 18 10 10", "b 22 8 30 20", "c 0 30 20 4"],
  );
});

test("a background is given the size with the padding", () => {
  const background = ({ width, height }) => cell("back", width, height);
  expect(areasOf(row([cell("a", 10, 20)], { padding: 5, background }))).toEqual([
    "back -10 -15 20 30",
    "a -5 -10 10 20",
  ]);
});

test("text takes the room that the renderer measures", () => {
  const words = row([hotspot("a", text("wide", { size: 10 })), cell("b", 10, 10)], {
    anchor: corner,
  });
  expect(areasOf(words, { measure: () => 77 })).toEqual(["a 0 0 77 10", "b 77 0 10 10"]);
});

test("a list clips its hotspots, paints only what is near, and shows the focus", () => {
  const rows = Array.from({ length: 500 }, (_, at) => cell(`${at}`, 50, 20));
  const list = scrollList("list", column(rows), { height: 30, anchor: corner });
  expect(areasOf(list)).toEqual(["0 0 0 50 20", "1 0 20 50 10"]);
  expect(areasOf(list, { focus: "300" })).toEqual(["299 0 0 50 10", "300 0 10 50 20"]);
  expect(show(list).hud.length).toBeLessThan(8);
});
