import {
  Body,
  BoxBody,
  Burst,
  bounded,
  Camera,
  circle,
  Flyer,
  hud,
  loadWorld,
  outlineOf,
  place,
  sceneOf,
  text,
  torus,
  Viewer,
  vector,
} from "@cosmic/core";
import { arrange, checkGame, run } from "@cosmic/core/testing";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

class Dot extends Body {
  static reach = 20;
  radius = 10;
  draw() {
    return circle(this.radius);
  }
}
const dotAt = (fields, options) => sandbox({ Dot }, (step) => step.add(new Dot(), fields), options);
const places = (marks) => marks.map(({ x, y }) => [x, y]);

describe("seams", () => {
  test.each([
    [400, 300, [[400, 300]]],
    [
      795,
      300,
      [
        [-5, 300],
        [795, 300],
      ],
    ],
    [
      400,
      2,
      [
        [400, 2],
        [400, 602],
      ],
    ],
    [
      3,
      596,
      [
        [3, -4],
        [803, -4],
        [3, 596],
        [803, 596],
      ],
    ],
  ])("a body at %d, %d is drawn on every side that it overlaps", (x, y, expected) => {
    expect(places(sceneOf(dotAt({ x, y })).marks)).toEqual(expected);
  });

  test("a flat map has no copies", () => {
    expect(places(sceneOf(dotAt({ x: 3, y: 3 }, { space: bounded(800, 600) })).marks)).toEqual([
      [3, 3],
    ]);
  });

  test("motion and turning are even across the seam", () => {
    const world = dotAt({ x: 780, y: 300, vx: 480, angle: 340, spin: 480 });
    const viewer = new Viewer();
    for (let step = 0; step < 6; step++) {
      viewer.remember(world);
      world.step();
      for (const blend of [0, 0.25, 0.5, 0.75]) {
        const [{ x, angle }] = viewer.scene(world, { blend }).marks;
        expect((x + 800) % 800).toBeCloseTo((780 + 8 * (step + blend)) % 800);
        expect((angle + 360) % 360).toBeCloseTo((340 + 8 * (step + blend)) % 360);
      }
    }
  });

  test("a teleport, a newcomer and another world are not blended", () => {
    const world = dotAt({ x: 100, y: 100 });
    const viewer = new Viewer();
    viewer.remember(world);
    world.step();
    const other = world.clone();
    other.first(Dot).x = 150;
    world.first(Dot).teleport(vector(200, 100));
    arrange(world, (step) => step.add(new Dot(), { x: 300, y: 100 }));
    expect(places(viewer.scene(world, { blend: 0.5 }).marks)).toEqual([
      [200, 100],
      [300, 100],
    ]);
    expect(places(viewer.scene(other, { blend: 0.5 }).marks)).toEqual([[150, 100]]);
  });
});

test("placements nest, layers order, and the HUD ignores its flyer's pose", () => {
  class Badge extends Body {
    draw() {
      return [
        place([false, place(circle(1, { alpha: 0.5, layer: 1 }), { x: 10, angle: 5 })], {
          scale: 2,
          alpha: 0.5,
          layer: 1,
        }),
        circle(2),
        hud(text(7), { x: 20, y: 30 }),
      ];
    }
  }
  const scene = sceneOf(
    sandbox({ Badge }, (step) => step.add(new Badge(), { x: 100, y: 100, angle: 90 })),
  );
  expect(scene.marks).toEqual([
    { shape: circle(2), x: 100, y: 100, angle: 90, scale: 1, alpha: 1, layer: 0 },
    {
      shape: circle(1, { alpha: 0.5, layer: 1 }),
      x: 100,
      y: 120,
      angle: 95,
      scale: 2,
      alpha: 0.25,
      layer: 2,
    },
  ]);
  expect(scene.hud).toMatchObject([{ shape: text("7"), x: 20, y: 30, angle: 0 }]);
});

test("without a camera, the map is fitted to the field", () => {
  const screen = { width: 500, height: 400, field: { x: 0, y: 100, width: 500, height: 300 } };
  const scene = sceneOf(dotAt({ x: 200, y: 100 }, { screen }));
  expect(scene).toMatchObject({
    width: 500,
    field: { x: 50, y: 100, width: 400, height: 300 },
    marks: [{ x: 150, y: 150, scale: 0.5 }],
  });
});

test("a box's outline is in its own coordinates", () => {
  class Crate extends BoxBody {}
  const { points } = outlineOf(
    Object.assign(new Crate(), { x: 9, angle: 30, width: 4, height: 2 }),
  );
  expect(points).toEqual([vector(-2, -1), vector(2, -1), vector(2, 1), vector(-2, 1)]);
});

describe("a camera", () => {
  const filming = (fields, space = torus(4000, 4000), lag = 0) =>
    sandbox(
      { Dot, Camera },
      (step) => {
        step.add(new Camera()).follow(step.add(new Dot(), fields), { lag });
        step.add(new Dot(), { x: 30, y: 100 });
      },
      { space, screen: { width: 400, height: 300 } },
    );

  test("follows across the seam with no jump", () => {
    const world = filming({ x: 3980, y: 100, vx: 480 });
    const viewer = new Viewer();
    for (let step = 0; step < 6; step++) {
      viewer.remember(world);
      world.step();
      for (const blend of [0, 0.5]) {
        const [ship, beacon] = viewer.scene(world, { blend }).marks;
        expect(ship.x).toBeCloseTo(200);
        expect(beacon.x).toBeCloseTo(250 - 8 * (step + blend));
      }
    }
  });

  test("zooms, and maps the pointer into the world", () => {
    const world = filming({ x: 10, y: 100 });
    world.first(Camera).zoom.to(2, 0.1);
    run(world, 10);
    const viewer = new Viewer();
    expect(viewer.scene(world).marks[1]).toMatchObject({ x: 240, y: 150, scale: 2 });
    expect(viewer.toWorld(vector(100, 150))).toEqual(vector(3960, 100));
    expect(viewer.toScreen(vector(3960, 100))).toEqual(vector(100, 150));
  });

  test("stops at the edges of a flat map", () => {
    expect(places(sceneOf(filming({ x: 10, y: 10 }, bounded(4000, 4000))).marks)).toEqual([
      [10, 10],
      [30, 100],
    ]);
  });

  test("shakes the same after a reload, and settles", () => {
    const world = filming({ x: 10, y: 100 });
    world.first(Camera).shake(10, 0.5);
    run(world, 5);
    expect(sceneOf(world).marks[0].x).not.toBe(200);
    expect(sceneOf(loadWorld(world.game, world.save()))).toEqual(sceneOf(world));
    run(world, 30);
    expect(sceneOf(world).marks[0].x).toBe(200);
  });

  test("does not ask a body that is beyond its reach to draw", () => {
    const world = filming({ x: 2000, y: 2000 }, undefined, 0.3);
    const asked = [];
    sceneOf(world, { decorate: (flyer) => void asked.push(flyer.id) });
    expect(asked).toEqual([1, 2]);
    expect(checkGame(world.game, { steps: 10 }).steps).toBe(10);
  });
});

test("a burst is one flyer, takes no random numbers, crosses the seam and burns out", () => {
  const world = sandbox({ Burst }, (step) =>
    step.add(new Burst(vector(0, 300)), { count: 200, seconds: 0.5 }),
  );
  const { random } = world.snapshot();
  run(world, 15);
  const { marks } = sceneOf(world);
  expect(marks.filter(({ x }) => x > 700).length).toBeGreaterThan(50);
  expect(marks.filter(({ x }) => x < 100).length).toBeGreaterThan(50);
  expect(world.every(Flyer)).toHaveLength(1);
  expect(sceneOf(loadWorld(world.game, world.save())).marks).toEqual(marks);
  run(world, 20);
  expect(world.snapshot()).toMatchObject({ random, flyers: [] });
});
