import {
  Rock,
  Saucer,
  SaucerMissile,
  Scoreboard,
  Ship,
  ShipMissile,
  Wreck,
} from "@cosmic/asteroids";
import { run } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { CENTER, field, heard, seeds } from "./support.ts";

const PIECES = {
  ship: { make: () => new Ship(), radius: 18.75, points: 0 },
  saucer: { make: () => new Saucer(), radius: 15, points: 200 },
  "small saucer": { make: () => new Saucer(true), radius: 7.5, points: 1000 },
  "large rock": { make: () => new Rock("large"), radius: 48, points: 20 },
  "medium rock": { make: () => new Rock("medium"), radius: 24, points: 50 },
  "small rock": { make: () => new Rock("small"), radius: 12, points: 100 },
  "ship's missile": { make: () => new ShipMissile(), radius: 2, points: 0 },
  "saucer's missile": { make: () => new SaucerMissile(), radius: 2, points: 0 },
};
const names = Object.keys(PIECES);

/** Sets two pieces on either side of the seam, and says who is left after a step. */
function meet(older, younger, gap) {
  const pieces = [older.make(), younger.make()];
  const world = field((step) => {
    step.add(new Scoreboard());
    step.add(pieces[0], { x: 1023, y: 300 });
    step.add(pieces[1], { x: older.radius + younger.radius + gap - 1, y: 300 });
  });
  world.step();
  const left = pieces.filter(({ id, constructor: kind }) => world.find(kind, id)).length;
  return { left, score: world.score() };
}

test.each(names.flatMap((one) => names.map((other) => [one, other])))(
  "a %s touches a %s",
  (one, other) => {
    const bothRocks = one.endsWith("rock") && other.endsWith("rock");
    const shot = one === "ship's missile" ? other : other === "ship's missile" && one;
    expect(meet(PIECES[one], PIECES[other], 0.25)).toEqual({ left: 2, score: 0 });
    expect(meet(PIECES[one], PIECES[other], 0)).toEqual({
      left: bothRocks ? 2 : 0,
      score: shot ? PIECES[shot].points : 0,
    });
  },
);

function shoot(pieces, missiles = 1) {
  const world = field((step) => {
    step.add(new Scoreboard());
    for (const piece of pieces) step.add(piece, CENTER);
    for (const at of seeds(missiles)) step.add(new ShipMissile(), { ...CENTER, x: 507 + 10 * at });
  });
  return { world, sounds: heard(run(world, 1)) };
}

test.each([
  ["large", ["medium", "medium"], "bangLarge"],
  ["medium", ["small", "small"], "bangMedium"],
  ["small", [], "bangSmall"],
] as const)("a %s rock leaves %j", (size, halves, bang) => {
  const { world, sounds } = shoot([new Rock(size)]);
  expect(world.every(Rock).map((rock) => rock.size)).toEqual(halves);
  expect(new Set(world.every(Rock).map((rock) => rock.vx)).size).toBe(halves.length);
  for (const rock of world.every(Rock)) expect(rock.velocity.length).toBeCloseTo(100);
  expect(sounds).toEqual([bang]);
});

test("a rock hit twice at once splits once and scores once", () => {
  const { world } = shoot([new Rock()], 2);
  expect([world.every(Rock).length, world.every(ShipMissile).length, world.score()]).toEqual([
    2, 0, 20,
  ]);
});

test("a missile between two rocks takes only one", () => {
  const { world } = shoot([new Rock("small"), new Rock("small")]);
  expect([world.every(Rock).length, world.score()]).toEqual([1, 100]);
});

test("a saucer leaves a wreck", () => {
  expect(shoot([new Saucer()]).world.every(Wreck)).toHaveLength(1);
});
