import { loadWorld, World } from "@cosmic/core";
import { arrange, run } from "@cosmic/core/testing";
import { Jump } from "@cosmic/tiles";
import { describe, expect, test } from "vitest";
import { Block, feetOf, gameOn, mapOf, play, Walker, watch } from "./support/worlds.ts";

class Jumper extends Walker {
  jump = new Jump({ height: 56 });
  isHeld = false;

  move(step) {
    this.jump.update(step, this, this.isHeld);
    super.move(step);
  }
}

function withLift(jumper, vy) {
  const start = (step) => {
    step.add(new Jumper(), { x: 200, ...jumper });
    step.add(new Block(), { x: 200, y: 500, width: 48, height: 8, vy });
  };
  const world = World.start(gameOn(mapOf("#"), start, { kinds: { Jumper } }));
  const [hero, lift] = [world.first(Jumper), world.first(Block)];
  return { world, hero, clearance: () => lift.y - 11 - hero.y };
}

describe.each([0, 40, 120, 320, 900])("a lift at %d a second", (speed) => {
  function peak(heldFor, start = (hero) => Object.assign(hero, { isHeld: true })) {
    const { world, hero, clearance } = withLift({ y: 489 }, -speed);
    run(world, 10);
    start(hero);
    const rise = watch(world, heldFor, clearance);
    hero.isHeld = false;
    return Math.max(...rise, ...watch(world, 30, clearance));
  }

  test("is cleared by a jump's whole height as it rises", () => {
    expect(peak(30)).toBeCloseTo(56, 0);
  });

  test("is cleared by a short hop, and by a speed that the rules set", () => {
    expect(peak(1)).toBeCloseTo(12.8, 0);
    expect(peak(1, (hero) => Object.assign(hero, { vy: -300 }))).toBeCloseTo(47.5, 0);
  });

  test("does not hold a jumper under it as it descends", () => {
    const { world, clearance } = withLift({ y: 540, vy: -300 }, speed);
    const touches = watch(world, 90, () => Math.abs(clearance() + 22) < 1e-6).filter(Boolean);
    expect(touches).toHaveLength(1);
  });
});

describe("a mover whose size is set", () => {
  const TUNNEL = "..........\n..........\n..####....\n...@......\n##########";

  test.each(["#", "="])("stays on a floor of %s, however it is anchored", (ground) => {
    for (const growth of [0.1, 10, 40, -6]) {
      for (const anchor of [-0.5, 0, 0.5]) {
        const { world, walker } = play(`.\n.\n.\n@\n${ground}\n.\n.\n#`);
        run(world, 2);
        walker.height += growth;
        walker.y += anchor * growth;
        const seen = watch(world, 5, () => [feetOf(walker), walker.onFloor]);
        expect(seen).toEqual(seen.map(() => [expect.closeTo(64, 6), true]));
      }
    }
  });

  test("lands on a one-way ledge while it grows", () => {
    const { world, walker } = play("@\n.\n=\n.\n#");
    watch(world, 40, () => (walker.height += 3));
    world.step();
    expect(feetOf(walker)).toBeCloseTo(32);
  });

  test.each([0, -5])("stays in a tunnel that is too low, and can walk out", (shift) => {
    const { world, walker } = play(TUNNEL);
    run(world, 2);
    Object.assign(walker, { height: 24, y: walker.y + shift });
    run(world, 10);
    expect([walker.x, feetOf(walker)]).toEqual([56, 64]);
    const later = loadWorld(world.game, world.save());
    const hero = later.first(Walker);
    hero.run = 60;
    run(later, 60);
    expect([hero.x, feetOf(hero)]).toEqual([116, 64]);
    hero.run = -60;
    run(later, 60);
    expect([hero.x, hero.onWall]).toEqual([101, true]);
  });

  test("crouches from its feet, and stands only where there is room", () => {
    const { world, walker } = play(TUNNEL);
    run(world, 2);
    arrange(world, (step) => {
      expect(walker.resize(step, { height: 8 })).toBe(true);
      const heights = [16, 16.1].map((height) => walker.hasRoomFor(step, { height }));
      expect([...heights, walker.resize(step, { height: 24 })]).toEqual([true, false, false]);
      expect([walker.height, feetOf(walker)]).toEqual([8, 64]);
      walker.x = 120;
      expect(walker.resize(step, { height: 24 })).toBe(true);
      expect(() => walker.resize(step, { width: -1 })).toThrow("expected a finite size");
    });
    run(world, 2);
    expect([walker.height, feetOf(walker)]).toEqual([24, 64]);
  });

  test("edges away from a wall as it widens", () => {
    const { world, walker } = play("#@.#\n####");
    arrange(world, (step) => {
      expect([33, 30].map((width) => walker.resize(step, { width }))).toEqual([false, true]);
    });
    expect(walker.x).toBe(31);
  });
});
