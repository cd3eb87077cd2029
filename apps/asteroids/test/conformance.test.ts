import { existsSync, readFileSync } from "node:fs";
import asteroids, { Boulder, Bullet, ClassicShip, Star } from "@cosmic/asteroids";
import {
  meanRadius,
  Random,
  rockOutline,
  torus,
  transformPoint,
  transformPolygon,
} from "@cosmic/core";
import { setScene } from "@cosmic/core/testing";
import { describe, expect, test } from "vitest";

const FILE = new URL("../../../../shared/data/classic-asteroids.json", import.meta.url);
const data = existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : undefined;

/** The classic game on a case's map, stepped once by its `dt`. */
function play({ width = 600, height = 400, dt = 1 }, cast) {
  const game = { ...asteroids, space: torus(width, height), rate: dt > 0 ? 1 / dt : 1 };
  const world = setScene(game, cast, { setup: { mode: "classic" } });
  if (dt > 0) world.step();
  return world;
}

function ship({ x = 0, y = 0, dx = 0, dy = 0, rotation = 0, deltaV = 0 }) {
  const craft = Object.assign(new ClassicShip(), { x, y, vx: dx, vy: dy, angle: rotation });
  craft.accelerate(deltaV);
  return craft;
}

const motion = ({ x, y, vx, vy }) => ({ x, y, dx: vx, dy: vy });
const toPoint = ([x, y]) => ({ x, y });
const toPair = ({ x, y }) => [x, y];
const fly = (input) => motion(play(input, (step) => step.add(ship(input))).first(ClassicShip)!);
const thrust = (input) => motion(ship(input));
const transform = (input) => ({ point: toPair(transformPoint(toPoint(input.point), ship(input))) });

function hits(one, other) {
  const world = play({}, (step) => {
    step.add(new ClassicShip(), one);
    step.add(new Boulder(), other);
  });
  return !world.first(ClassicShip);
}

const solvers = {
  move: fly,
  thrustThenMove: fly,
  splitDeltaV: thrust,
  accelerate: thrust,
  rotatePoint: transform,
  translatePoint: transform,
  rotate(input) {
    const craft = ship(input);
    craft.rotate(input.delta);
    return { rotation: craft.angle };
  },
  rotateAndTranslate: (input) => ({
    points: transformPolygon(input.points.map(toPoint), ship(input)).map(toPair),
  }),
  hits({ a, b }) {
    expect(hits(b, a)).toBe(hits(a, b));
    return { hits: hits(a, b) };
  },
  polygonRadius: ({ points }) => ({ radius: meanRadius(points.map(toPoint)) }),
  bullet(input) {
    const muzzle = ship(input);
    let bullet;
    const world = play(input, (step) => {
      bullet = Bullet.fire(step, muzzle, muzzle.velocity);
    });
    return { ...motion(bullet), age: bullet.age, active: world.first(Bullet) === bullet };
  },
  randomPolygon({ radius, count }, { stepDegrees, minRadius, maxRadius }) {
    const corners = rockOutline(new Random(count), { radius, corners: count });
    const lengths = corners.map(({ length }) => length);
    expect(corners.map(({ angle }) => angle)).toEqual(
      near(corners.map((_, at) => at * stepDegrees)),
    );
    // The limits come back unchanged only if no corner lies beyond them.
    return {
      count: corners.length,
      stepDegrees: corners[1]!.angle,
      minRadius: Math.min(minRadius, ...lengths),
      maxRadius: Math.max(maxRadius, ...lengths),
    };
  },
  starBrightness({ brightness }) {
    const star = Object.assign(new Star(), { brightness: 50 });
    star.shine(brightness);
    return { accepted: star.brightness !== 50 && star.brightness === brightness };
  },
};

/** Allows every number in a value the cases' tolerance, 5e-8. */
function near(value) {
  if (typeof value === "number") return expect.closeTo(value, 7);
  if (Array.isArray(value)) return value.map(near);
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, near(part)]));
}

describe.skipIf(!data)("the CS 1410 cases", () => {
  const cases = Object.entries(data?.cases ?? {}).flatMap(([group, list]) =>
    (list as object[]).map((example) => ({ group, ...example })),
  );

  test("are all here", () => expect(cases).toHaveLength(81));

  test.each(cases)("$group: $source", ({ group, input, expected }) => {
    expect(solvers[group](input, expected)).toMatchObject(near(expected));
  });
});
