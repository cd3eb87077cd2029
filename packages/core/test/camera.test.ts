import {
  Body,
  bounded,
  box,
  Camera,
  circle,
  Flyer,
  image,
  loadWorld,
  place,
  sceneOf,
  sprite,
  spriteBatch,
  TrackingCamera,
  torus,
  type View,
  Viewer,
  vector,
} from "@cosmic/core";
import { arrange, checkGame, run } from "@cosmic/core/testing";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

class Dot extends Body {
  draw() {
    return circle(1);
  }
}
const screen = { width: 400, height: 300 };
const places = ({ marks }) =>
  marks.map(({ x, y }) => [Math.round(100 * x) / 100, Math.round(100 * y) / 100]);

let lastView: View;

/** Notes the view that flyers are given. */
class Probe extends Flyer {
  draw(view) {
    lastView = view;
    return undefined;
  }
}

function viewOf(world): View {
  sceneOf(world);
  return lastView;
}

function filming(dots, fields = {}, space = torus(4000, 4000), lag = 0) {
  return sandbox(
    { Dot, TrackingCamera, Probe },
    (step) => {
      const bodies = dots.map((dot) => step.add(new Dot(), dot));
      step.add(new TrackingCamera(), fields).frame(bodies, { lag });
      step.add(new Probe());
    },
    { space, screen },
  );
}

test("a view tells what is in sight, and converts between screen and map across the seam", () => {
  const view = viewOf(filming([{ x: 50, y: 1000 }]));
  expect(view.sight).toEqual({ x: -150, y: 850, width: 400, height: 300 });
  expect(view.sightAt({ x: 0.5, y: 0 })).toMatchObject({ x: -175, y: -150 });
  expect(view.toWorld(vector(0, 0))).toEqual(vector(3850, 850));
  expect(view.toScreen(vector(3850, 850))).toEqual(vector(0, 0));
});

describe("a tracking camera", () => {
  test("stays still until its subject leaves the dead zone", () => {
    const world = filming([{ x: 3990, y: 100 }], { deadZone: { width: 100, height: 100 } });
    run(world, 1);
    world.first(Dot).vx = 60;
    run(world, 40);
    expect(places(sceneOf(world))).toEqual([[240, 150]]);
    run(world, 40);
    expect(places(sceneOf(world))).toEqual([[250, 150]]);
  });

  test("keeps to its limits, and to the map along a side that has none", () => {
    const limits = { x: 1000, y: 0, width: 800, height: 0 };
    const world = filming([{ x: 1790, y: 10 }], { limits }, bounded(4000, 4000));
    expect(viewOf(world).sight).toMatchObject({ x: 1400, y: 0 });
  });

  test("draws back no further than its limits", () => {
    const limits = { x: 0, y: 1000, width: 0, height: 600 };
    const apart = [
      { x: 500, y: 1300 },
      { x: 3000, y: 1300 },
    ];
    const world = filming(apart, { limits }, bounded(4000, 4000));
    expect(viewOf(world).sight).toMatchObject({ y: 1000, height: 600 });
  });

  test("keeps to limits that lie across the seam", () => {
    const limits = { x: 3500, y: 0, width: 600, height: 200 };
    expect(viewOf(filming([{ x: 90, y: 3990 }], { limits })).sight).toMatchObject({
      x: 3700,
      y: -50,
    });
  });

  test("frames bodies across the seam from the first picture, and draws back as they part", () => {
    const world = filming([
      { x: 3950, y: 100, vx: -60 },
      { x: 50, y: 100, vx: 60 },
    ]);
    expect(places(sceneOf(world))).toEqual([
      [150, 150],
      [250, 150],
    ]);
    run(world, 300);
    expect(viewOf(world).zoom).toBeCloseTo(0.5);
    expect(places(sceneOf(world))).toEqual([
      [25, 150],
      [375, 150],
    ]);
    run(world, 600);
    expect(viewOf(world).zoom).toBe(0.25);
  });

  test("loses nobody while it lags, and glides to the one who is left", () => {
    const world = filming(
      [
        { x: 500, y: 100, vx: 900 },
        { x: 400, y: 100 },
      ],
      {},
      undefined,
      0.5,
    );
    for (let step = 0; step < 40; step++) {
      world.step();
      expect(sceneOf(world).marks).toHaveLength(2);
    }
    const { zoom } = viewOf(world);
    arrange(world, (step) => step.remove(step.first(Dot)));
    world.step();
    expect(viewOf(world).zoom / zoom).toBeCloseTo(1, 1);
    run(world, 600);
    expect([viewOf(world).zoom, ...places(sceneOf(world))]).toEqual([1, [200, 150]]);
  });

  test("saves, clones and replays", () => {
    const world = filming(
      [
        { x: 0, y: 0, vx: 500 },
        { x: 9, y: 9 },
      ],
      { margin: 80 },
      undefined,
      0.2,
    );
    run(world, 30);
    expect(sceneOf(loadWorld(world.game, world.save()))).toEqual(sceneOf(world));
    expect(checkGame(world.game, { steps: 20 }).steps).toBe(20);
  });
});

function backdrop(drawing, position, options = {}) {
  class Backdrop extends Flyer {
    draw() {
      return drawing;
    }
  }
  const start = (step) => [step.add(new Backdrop()), step.add(new Camera(), { position })];
  return sceneOf(
    sandbox({ Backdrop, Camera }, start, { space: torus(4000, 4000), screen, ...options }),
  );
}

describe("parallax", () => {
  const moon = (parallax) => place(circle(5), { x: 20, parallax });

  test("slows a layer, which does not jump when the camera crosses the seam", () => {
    const seen = [3990, 0, 10].map((x) => places(backdrop(moon(0.5), vector(x, 0))));
    expect(seen).toEqual([[[225, 150]], [[220, 150]], [[215, 150]]]);
  });

  test.each([0, 1e-9])("of %d leaves one copy, still", (parallax) => {
    expect(places(backdrop(moon(parallax), vector(1234, 2345)))).toEqual([[220, 150]]);
  });

  test("does nothing without a camera", () => {
    class Moon extends Flyer {
      draw() {
        return place(moon(0.1), { x: 100, y: 100 });
      }
    }
    expect(places(sceneOf(sandbox({ Moon }, (step) => step.add(new Moon()))))).toEqual([
      [120, 100],
    ]);
  });

  test("a drawing that does not wrap has no copies", () => {
    const wide = (wraps) => backdrop(place(box(9000, 1), { wraps }), vector(0, 0)).marks.length;
    expect([wide(true) > 1, wide(false)]).toEqual([true, 1]);
  });
});

describe("a pixel-perfect screen", () => {
  const options = { screen: { width: 321, height: 180, pixelPerfect: true } };
  const odd = image("odd.png", { width: 5, height: 4 });

  test("has every sprite's corner on a whole pixel, and scrolls what stands still as one", () => {
    const drawing = [place(sprite(odd), { x: 10.3 }), place(sprite(odd), { x: 20.6 })];
    for (let x = 0; x < 2; x += 0.13) {
      const { marks, pixelPerfect } = backdrop(drawing, vector(x, x), options);
      const [a, b] = marks;
      expect([pixelPerfect, (a.x - 2.5) % 1, a.y % 1, b.x - a.x]).toEqual([true, 0, 0, 11]);
    }
  });

  test("keeps chunks together at any zoom", () => {
    const chunk = spriteBatch([{ image: odd, x: 0, y: 0 }]);
    const { marks } = backdrop(
      place([chunk, place(chunk, { x: 5 })], { scale: 1.3 }),
      vector(0, 0),
      options,
    );
    expect(marks[1].x - marks[0].x).toBeCloseTo(6.5);
  });
});

test("a clone that takes the step in place of the remembered world is blended", () => {
  const world = sandbox({ Dot }, (step) => step.add(new Dot(), { x: 100, y: 100, vx: 600 }));
  const viewer = new Viewer();
  viewer.remember(world);
  const clone = world.clone();
  clone.step();
  expect(places(viewer.scene(clone, { blend: 0.5 }))).toEqual([[105, 100]]);
});
