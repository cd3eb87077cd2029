import { Body, box, choiceButtons, circle, hotspot, hud, place, sceneOf, text } from "@cosmic/core";
import { hotspotAt } from "@cosmic/render";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

function drawn(draw, fields = {}, options = {}, focus?: string) {
  class Sign extends Body {
    draw(view) {
      return draw(view);
    }
  }
  return sceneOf(
    sandbox({ Sign }, (step) => step.add(new Sign(), fields), options),
    { focus },
  );
}

test("a hotspot is the rectangle round its drawing, wherever that is placed", () => {
  const card = hotspot("card", [box(40, 20), place(circle(5), { x: 25 })]);
  const scene = drawn(() => place(card, { scale: 2 }), { x: 100, y: 100, angle: 90 });
  expect(scene.hotspots).toEqual([{ id: "card", x: 80, y: 60, width: 40, height: 100 }]);
  expect(scene.marks).toHaveLength(2);
});

test("a hotspot has a copy across the seam, and is clipped to the field", () => {
  const screen = { width: 900, height: 600, field: { x: 100, y: 0, width: 800, height: 600 } };
  expect(drawn(() => hotspot("door", box(40, 20)), { x: 5, y: 100 }, { screen }).hotspots).toEqual([
    { id: "door", x: 100, y: 90, width: 25, height: 20 },
    { id: "door", x: 885, y: 90, width: 15, height: 20 },
  ]);
});

test("the topmost hotspot is found: by the HUD, then layer, then order", () => {
  const spot = (id, size) => hotspot(id, box(size, size));
  const scene = drawn(
    () => [
      hotspot("hud", hud(text("OK", { size: 10 }), { x: 100, y: 100 })),
      place(spot("high", 40), { layer: 1 }),
      spot("first", 80),
      spot("second", 60),
      place(spot("faded", 200), { alpha: 0 }),
    ],
    { x: 100, y: 100 },
  );
  const found = [100, 115, 125, 135, 145].map((x) => hotspotAt(scene, { x, y: 100 }));
  expect(found).toEqual(["hud", "high", "second", "first", undefined]);
});

test("buttons stand in a row, and the one that has focus is highlighted", () => {
  const cards = [
    { id: "a", label: "Armour" },
    { id: "b", label: "Boots" },
  ];
  const row = ({ focus }) =>
    hud(choiceButtons(cards, { focus, direction: "row", width: 100 }), { x: 400, y: 300 });
  const scene = drawn(row, {}, {}, "b");
  expect(scene.hotspots).toEqual([
    { id: "a", x: 295, y: 280, width: 100, height: 40 },
    { id: "b", x: 405, y: 280, width: 100, height: 40 },
  ]);
  const labels = scene.hud.filter(({ shape }) => shape.type === "text");
  expect(labels.map(({ shape }) => shape.style.fill)).toEqual([undefined, "gold"]);
});
