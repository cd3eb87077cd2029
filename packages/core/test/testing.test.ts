import { Flyer } from "@cosmic/core";
import { checkGame, run, runUntil, setScene } from "@cosmic/core/testing";
import { describe, expect, test } from "vitest";
import { controls, meteors, Rock } from "./meteors.ts";
import { sandbox } from "./sandbox.ts";

test("a scene has only its own cast", () => {
  const world = setScene(meteors, (step) => step.add(new Rock(), { vx: 60 }));
  run(world, 10);
  expect(world.every(Flyer)).toMatchObject([{ x: 10 }]);
  runUntil(world, () => !world.first(Rock));
  expect(world.time).toBe(2);
  expect(() => runUntil(world, () => false, { limit: 5 })).toThrow("still not so after 5 steps");
});

describe("checkGame", () => {
  const checking = (Odd, options) => () =>
    checkGame(sandbox({ Odd }, (step) => step.add(new Odd()), options).game, { steps: 5 });

  test("passes a sound game", () => {
    expect(checkGame(meteors, { seed: 1, steps: 200 }).steps).toBe(200);
  });

  test("catches a private field", () => {
    class Odd extends Flyer {
      #secret = 0;
      shown = 0;
      tick() {
        this.shown = ++this.#secret;
      }
    }
    expect(checking(Odd)).toThrow(
      /^at step 2, a reloaded world went another way.*flyers\[0\] \(Odd\)\.shown is 2, then 1$/,
    );
  });

  test("catches a module's variable", () => {
    let made = 0;
    class Odd extends Flyer {
      serial = made++;
    }
    expect(checking(Odd)).toThrow("at step 0, two starts differ");
  });

  test("catches drawing that changes the world", () => {
    class Odd extends Flyer {
      drawn = 0;
      draw() {
        this.drawn++;
      }
    }
    expect(checking(Odd)).toThrow("drawing changed the world: flyers[0] (Odd).drawn");
  });

  test("catches an autopilot with a memory", () => {
    let fire = false;
    const autopilot = () => {
      fire = !fire;
      return { fire };
    };
    expect(checking(class extends Flyer {}, { controls, autopilot })).toThrow(
      "the autopilot must decide from the world alone",
    );
  });

  test.each([
    ["random()", () => Math.random()],
    ["now()", () => Date.now()],
    ["now()", () => performance.now()],
    ["setTimeout()", () => setTimeout(() => {})],
  ])("catches %s, and puts it back", (name, use) => {
    class Odd extends Flyer {
      tick() {
        use();
      }
    }
    expect(checking(Odd)).toThrow(`Odd.tick: ${name} differs from run to run`);
    expect(use).not.toThrow();
  });
});
