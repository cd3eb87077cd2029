import asteroids, { Rock, Ship, ShipMissile, Wreck } from "@cosmic/asteroids";
import { sceneOf, soundEvent } from "@cosmic/core";
import { arrange, run } from "@cosmic/core/testing";
import { describe, expect, test } from "vitest";
import { CENTER, field, heard, seeds, tap } from "./support.ts";

function alone(fields = {}, seed = 0) {
  const world = field((step) => step.add(new Ship(), { ...CENTER, ...fields }), { seed });
  return { world, ship: world.first(Ship)! };
}

describe("the ship", () => {
  test("turns 120 degrees a second either way", () => {
    const { world, ship } = alone();
    run(world, 30, { turn: 1 });
    expect(ship.angle).toBeCloseTo(60);
    run(world, 60, { turn: -1 });
    expect(ship.angle).toBeCloseTo(300);
  });

  test("gains 120 a second along its nose, rumbling, and then coasts without drag", () => {
    const { world, ship } = alone({ angle: 90 });
    expect(heard(run(world, 60, { thrust: true }))).toEqual(Array(60).fill("thrust"));
    expect(heard(run(world, 600))).toEqual([]);
    expect(ship.vx).toBe(0);
    expect(ship.vy).toBeCloseTo(120);
  });

  test("shrinks from double size over half a second", () => {
    const { world, ship } = alone();
    expect(sceneOf(world).marks[0]!.scale).toBe(2);
    run(world, 29);
    expect(ship.scale.value).toBeGreaterThan(1);
    run(world, 1);
    expect(sceneOf(world).marks[0]!.scale).toBe(1);
  });

  test("breaks into seven harmless fragments that last two seconds", () => {
    const { world, ship } = alone();
    arrange(world, (step) => {
      ship.destroy(step);
      step.add(new Ship(), CENTER);
    });
    const fragments = () =>
      sceneOf(world).marks.filter(({ shape }) => shape.type === "path" && !shape.closed);
    run(world, 119);
    expect(fragments()).toHaveLength(7);
    expect(world.every(Ship)).toHaveLength(1);
    run(world, 1);
    expect([world.every(Wreck), fragments()]).toEqual([[], []]);
  });
});

describe("a missile", () => {
  test("starts just clear of the nose, at 166 plus the ship's velocity", () => {
    const { world, ship } = alone({ vx: 30, vy: -60 });
    const [sound] = world.step({ fire: true }).filter(soundEvent.is);
    const missile = world.first(ShipMissile)!;
    expect(missile).toMatchObject({ vx: 196, vy: -60, radius: 2, y: ship.y });
    expect(missile.x - ship.x).toBe(18.75 + 2 + 1);
    expect(sound!.at).toEqual({ x: ship.x, y: ship.y });
  });

  test("takes a press of its own, and four are the most alive", () => {
    const { world } = alone();
    run(world, 30, { fire: true });
    world.step();
    expect(world.every(ShipMissile)).toHaveLength(1);
    for (let press = 0; press < 6; press++) tap(world, "fire");
    expect(world.every(ShipMissile)).toHaveLength(4);
  });

  test("lasts three seconds", () => {
    const { world } = alone();
    run(world, 179, { fire: true });
    expect(world.every(ShipMissile)).toHaveLength(1);
    world.step();
    expect(world.every(ShipMissile)).toEqual([]);
  });

  test("destroys the ship that chases it down", () => {
    const { world } = alone();
    run(world, 175, { fire: true, thrust: true });
    expect([world.every(Ship), world.every(ShipMissile)]).toEqual([[], []]);
  });
});

describe("hyperspace", () => {
  /** With 18 rocks no roll is high enough to fail. They are stacked, still, in one corner. */
  function amongRocks(rocks: number, seed = 0) {
    const scene = alone({}, seed);
    arrange(scene.world, (step) => seeds(rocks).map(() => step.add(new Rock("small"))));
    return scene;
  }

  test("gives a new place and heading, and up to 83 each way", () => {
    const ships = seeds(100).map((seed) => {
      const { world, ship } = amongRocks(18, seed);
      expect(heard(world.step({ jump: true }))).toContain("jump");
      return ship;
    });
    const range = (name) => [Math.min, Math.max].map((end) => end(...ships.map((s) => s[name])));
    const limits = { x: [0, 1024], y: [0, 1024], angle: [0, 360], vx: [-83, 83], vy: [-83, 83] };
    for (const [name, [min, max]] of Object.entries(limits)) {
      const [least, most] = range(name);
      expect([least >= min, most <= max, most - least > 0.9 * (max - min)]).toEqual([
        true,
        true,
        true,
      ]);
    }
  });

  test("needs both five seconds to recharge and a fresh press", () => {
    const { world, ship } = amongRocks(18);
    const jumps = (events) => heard(events).filter((name) => name === "jump").length;
    expect(jumps(tap(world, "jump"))).toBe(1);
    ship.velocity = { x: 0, y: 0 };
    run(world, 148);
    expect(asteroids.observe!(world, 0)).toMatchObject({ ship: { charge: expect.closeTo(0.5) } });
    run(world, 149);
    expect(jumps(run(world, 120, { jump: true }))).toBe(0);
    world.step();
    expect(jumps(tap(world, "jump"))).toBe(1);
  });

  test.each([
    [0, 18],
    [10, 8],
    [17, 1],
    [18, 0],
  ])("among %i rocks is fatal on %i of the 63 rolls", (rocks, fatal) => {
    const deaths = seeds(63).filter((roll) => {
      const { world, ship } = amongRocks(rocks);
      arrange(world, (step) => {
        step.random.integer = (min, max) => (min === 0 && max === 62 ? roll : Number.NaN);
        ship.hyperspace.engage(ship, step);
      });
      return !world.first(Ship);
    });
    expect(deaths).toEqual(seeds(63).slice(63 - fatal));
  });
});
