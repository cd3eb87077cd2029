import { circle, Flyer } from "@cosmic/core";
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

  test.each([
    ["sin", "sinDeg"],
    ["acos", "atan2Deg"],
    ["hypot", "vector.length"],
    ["pow", "multiplication"],
    ["log2", "multiplication"],
  ])("catches Math.%s in the rules, and allows it in drawing and in a bot", (name, cure) => {
    const use = () => Math[name](0.5, 2);
    class Odd extends Flyer {
      tick() {
        use();
      }
    }
    class Painter extends Flyer {
      draw() {
        return circle(Math.abs(use()));
      }
    }
    expect(checking(Odd)).toThrow(`Odd.tick: Math.${name}() differs between engines; use ${cure}`);
    expect(checking(Painter, { autopilot: () => ({ ...use() }) })).not.toThrow();
  });

  test("catches a slip that the game swallows", () => {
    class Odd extends Flyer {
      tick() {
        try {
          Math.cos(1);
        } catch {}
      }
    }
    expect(checking(Odd)).toThrow("Math.cos() differs between engines; use cosDeg");
  });

  test("catches a constant that only this process could find again, until it is a resource", () => {
    const ANGRY = Object.freeze({ speed: 2 });
    class Odd extends Flyer {
      mood = { speed: 1 };
      rage = 0;
      tick() {
        if (this.mood === ANGRY) this.rage++;
        this.mood = ANGRY;
      }
    }
    expect(checking(Odd)).toThrow(/not listed in resources: flyers\[0\] \(Odd\)\.rage/);
    expect(checking(Odd, { resources: { ANGRY } })).not.toThrow();
  });

  test("catches a module's variable that only a rollback disturbs", () => {
    let latest = 0;
    class Odd extends Flyer {
      lag = 0;
      tick(step) {
        latest = Math.max(latest, step.time);
        this.lag += latest - step.time;
      }
    }
    expect(checking(Odd)).toThrow(/^at step 5, a world that was rolled back went another way/);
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
    ["Date()", () => new Date()],
    ["Date()", () => Date()],
    ["randomUUID()", () => crypto.randomUUID()],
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

test("checkGame names a phase that is async", () => {
  class Dawdler extends Flyer {
    async tick() {}
  }
  const { game } = sandbox({ Dawdler }, () => {});
  expect(() => checkGame(game)).toThrow("Dawdler.tick: a phase cannot be async");
});
