import { Body, bounded, box, Camera, line, sceneOf, torus, Viewer, vector } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

class Hero extends Body {
  draw() {
    return box(10, 14, { fill: "tomato" });
  }
}

const screen = { width: 320, height: 180, pixelPerfect: true };

/** The marks of each frame for two seconds, as a host would draw them at some frame rate. */
function film(world, hertz) {
  const viewer = new Viewer();
  let owed = 1;
  return Array.from({ length: 2 * hertz }, () => {
    for (; owed >= 1 - 1e-9; owed--) {
      viewer.remember(world);
      world.step();
    }
    const { marks } = viewer.scene(world, { blend: Math.max(owed, 0) });
    owed += 60 / hertz;
    return marks;
  });
}

describe.each([60, 75, 144])("under a pixel-perfect camera at %d Hz", (hertz) => {
  const walks = [
    { vx: 90, lag: 0 },
    { vx: 90, lag: 0.15 },
    { vx: 70, lag: 0.15 },
    { vx: 112, lag: 0.1, deadZone: { width: 12, height: 36 } },
    { vx: -53, vy: 31, lag: 0.2 },
    // This one crosses the seam while it is filmed.
    { vx: 83, lag: 0.1, space: torus(2500, 4000) },
  ];

  function walker({ vx, vy = 0, lag, space = bounded(4000, 4000), ...settings }) {
    const start = (step) => {
      const hero = step.add(new Hero(), { x: 2000, y: 2000, vx, vy });
      step.add(new Camera(), settings).follow(hero, { lag });
      // It stands where the hero is a second into the film.
      step.add(new Hero(), { x: 2000.3 + 6 * vx, y: 2000.3 + 6 * vy });
    };
    const world = sandbox({ Hero, Camera }, start, { space, screen });
    run(world, 300);
    return world;
  }

  test.each(walks)("a steady walker holds still: $vx a second, lag $lag", (walk) => {
    const places = film(walker(walk), hertz).map(([{ x, y }]) => `${x} ${y}`);
    // The first picture has none before it to tell who moves with the camera.
    expect(new Set(places.slice(1)).size).toBe(1);
  });

  test.each(walks)("what stands still scrolls one way: $vx a second, lag $lag", (walk) => {
    const places = film(walker(walk), hertz).map(([, { x }]) => x);
    expect(places).toEqual(places.toSorted((a, b) => (b - a) * walk.vx));
  });
});

test("a long beam from a body far off screen is in the first picture", () => {
  class Turret extends Body {
    range = 10;
    draw() {
      return line([vector(0, 0), vector(-this.range, 0)]);
    }
  }
  const start = (step) => {
    step.add(new Camera(), { position: vector(160, 90) });
    for (let count = 0; count < 200; count++) step.add(new Turret(), { x: 3000, y: 90 });
    step.add(new Turret(), { x: 3000, y: 90, range: 2900 });
  };
  const world = sandbox({ Turret, Camera }, start, { space: bounded(4000, 4000), screen });
  expect(sceneOf(world).marks).toMatchObject([{ x: 3000, y: 90 }]);
});
