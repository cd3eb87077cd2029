import { vector } from "@cosmic/math";
import {
  circle,
  coatsOf,
  fit,
  frameAt,
  hud,
  image,
  pathOf,
  place,
  quadsOf,
  sprite,
} from "@cosmic/render";
import { expect, it } from "vitest";

it("fits a scene in the middle of a wide box or a tall one", () => {
  const scene = { width: 400, height: 300 };
  expect(fit(scene, { width: 1000, height: 600 })).toEqual({ x: 100, y: 0, scale: 2 });
  expect(fit(scene, { width: 200, height: 250 })).toEqual({ x: 0, y: 50, scale: 0.5 });
});

it("outlines a shape in white only when it has no other paint", () => {
  expect(coatsOf(circle(1))).toEqual([{ color: "#fff", alpha: 1, width: 2 }]);
  expect(coatsOf(circle(1, { fill: "red" }))).toEqual([{ color: "red", alpha: 1, width: 0 }]);
});

it("gives a glow the same coats whatever the units of the map", () => {
  const inPixels = coatsOf(circle(64, { glow: 8, lineWidth: 2 }), 1);
  const inMetres = coatsOf(circle(1, { glow: 8 / 64, lineWidth: 2 / 64 }), 64);
  expect(inPixels.map(({ width }) => width)).toEqual([18, 14, 10, 6, 2]);
  expect(inMetres.map((coat) => ({ ...coat, width: coat.width * 64 }))).toEqual(inPixels);
});

it.each([1, 10, 100])("keeps a circle's chords within a tenth of a pixel at scale %d", (scale) => {
  const { points } = pathOf(circle(20), scale);
  expect(20 * scale * (1 - Math.cos(Math.PI / points.length))).toBeLessThanOrEqual(0.1);
});

it("counts a sheet's frames across and then down, and round again", () => {
  const sheet = image("sheet.png", { width: 8, height: 6, columns: 3, rows: 2 });
  const corners = [0, 4, 7].map((frame) => quadsOf(sprite(sheet, { frame }))[0]?.source);
  expect(corners).toMatchObject([
    { x: 0, y: 0 },
    { x: 8, y: 6 },
    { x: 8, y: 0 },
  ]);
});

it("loops an animation, or holds its last frame", () => {
  const blink = { frames: [4, 5, 6], perSecond: 2 };
  expect([0, 0.5, 1.5].map((time) => frameAt(blink, time))).toEqual([4, 5, 4]);
  expect(frameAt({ ...blink, loop: false }, 9)).toBe(6);
});

it.each([place, hud])("takes a vector as a place, and not as an angle too", (put) => {
  const { x, y, angle } = put(circle(1), vector(3, 4)).placement;
  expect([x, y, angle]).toEqual([3, 4, undefined]);
});

it("enlarges a pixel-perfect scene by whole device pixels, or shrinks it as usual", () => {
  const scene = { width: 320, height: 180, pixelPerfect: true };
  expect(fit(scene, { width: 1001, height: 600 })).toEqual({ x: 20, y: 30, scale: 3 });
  expect(fit(scene, { width: 800, height: 600 }, 2)).toEqual({ x: 0, y: 75, scale: 2.5 });
  expect(fit(scene, { width: 160, height: 90 })).toEqual({ x: 0, y: 0, scale: 0.5 });
});
