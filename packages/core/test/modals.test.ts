import {
  Body,
  bounded,
  box,
  Camera,
  Chooser,
  choice,
  circle,
  Flyer,
  loadWorld,
  Modal,
  SizedLevel,
  sceneOf,
  torus,
  Viewer,
} from "@cosmic/core";
import { readProfile } from "@cosmic/core/internal";
import { arrange, checkGame, run } from "@cosmic/core/testing";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Ball, sandbox } from "./sandbox.ts";

const controls = { pick: choice() };

class Clock extends Flyer {
  ticks = 0;
  tick() {
    this.ticks++;
  }
}

class LevelUp extends Modal {
  allows() {
    return [Clock];
  }
  choices() {
    return [
      { id: "speed", label: "Faster" },
      { id: "size", label: "Bigger", player: 1 },
    ];
  }
  choose(id, step, player) {
    step.say(`${player} took ${id}`);
    step.remove(this);
  }
}

class Shop extends Chooser {
  choices() {
    return [{ id: "buy", label: "Buy" }];
  }
  choose(_, step) {
    step.add(new LevelUp());
  }
}

function levelling() {
  const start = (step) => [new Ball(), new Clock(), new Shop()].map((flyer) => step.add(flyer));
  const world = sandbox({ Clock, LevelUp, Shop }, start, { controls, players: 2 });
  world.first(Ball).vx = 60;
  world.step({ pick: "buy" });
  return world;
}

describe("a modal", () => {
  test("pauses all but the kinds that it allows, and their choices, until it leaves", () => {
    const world = levelling();
    run(world, 9, { pick: "buy" });
    expect([world.first(Ball).x, world.first(Clock).ticks]).toEqual([0, 10]);
    expect(world.choices(0).map(({ id }) => id)).toEqual(["speed"]);
    expect(world.step({ pick: "speed" })).toEqual([{ type: "message", text: "0 took speed" }]);
    expect([world.first(Ball).x, world.choices(0)[0].id]).toEqual([1, "buy"]);
  });

  test("ignores another player's choice, and the second of two picks in one step", () => {
    expect(levelling().step({ pick: "size" })).toEqual([]);
    expect(levelling().step({ pick: "speed" }, { pick: "size" })).toHaveLength(1);
  });

  test("waits behind a newer one", () => {
    const world = levelling();
    const [older] = world.every(LevelUp);
    arrange(world, (step) => step.add(new LevelUp()));
    world.step({ pick: "speed" });
    expect(world.every(LevelUp)).toEqual([older]);
  });

  test("holds the camera still between steps", () => {
    class Dot extends Ball {
      draw() {
        return circle(1);
      }
    }
    const start = (step) => step.add(new Camera()).follow(step.add(new Dot(), { vx: 600 }));
    const world = sandbox({ Dot, Camera, LevelUp, Clock }, start, { controls });
    world.step();
    arrange(world, (step) => step.add(new LevelUp()));
    const viewer = new Viewer();
    viewer.remember(world);
    world.step();
    expect(viewer.scene(world, { blend: 0.2 })).toEqual(sceneOf(world));
  });

  test("saves, replays and rolls back", () => {
    expect(checkGame(levelling().game, { steps: 100 }).first(Clock).ticks).toBe(100);
  });
});

test("a level's own map holds for its start, its contacts and a reload", () => {
  class Toucher extends Ball {
    touches = 0;
    interact(step) {
      step.onContact(this, Ball, () => this.touches++);
    }
  }
  class Cell extends SizedLevel {
    side = 1;
    space() {
      return torus(this.side, this.side);
    }
    start(step) {
      step.add(new Toucher(), { x: step.space.width - 1 });
      step.add(new Ball(), { x: 1 });
    }
  }
  const start = (step) => step.enter(new Cell(), { side: 100 });
  const world = sandbox({ Cell, Toucher }, start, { space: bounded(800, 600) });
  for (const each of [loadWorld(world.game, world.save()), world.clone(), world]) {
    each.step();
    expect([each.space.width, each.first(Toucher).touches]).toEqual([100, 1]);
  }
  arrange(world, (step) => step.remove(step.first(Cell)));
  expect(world.space).toEqual(bounded(800, 600));
});

test.each([400, 3000])("a camera shows a small body's %d-wide picture from off screen", (width) => {
  class Banner extends Body {
    radius = 10;
    draw() {
      return box(width, 10);
    }
  }
  const start = (step) => {
    step.add(new Camera(), { position: step.space.center });
    step.add(new Banner(), { x: 5000 + 100 + width / 2 - 5, y: 5000 });
  };
  const options = { space: bounded(10_000, 10_000), screen: { width: 200, height: 200 } };
  expect(sceneOf(sandbox({ Banner, Camera }, start, options)).marks).toHaveLength(1);
});

test("a profile is migrated and checked", () => {
  const profile = {
    validator: v.object({ gold: v.optional(v.number(), 0) }),
    version: 2,
    migrations: { 1: (old) => Object.assign(old, { gold: old.coins }) },
  };
  const game = { name: "purse", profile };
  expect(readProfile(game, {})).toEqual({ gold: 0 });
  expect(readProfile(game, { coins: 5 }, 1)).toEqual({ gold: 5 });
  expect(() => readProfile(game, { gold: "lots" })).toThrow(/^profile\.gold: /);
  expect(() => readProfile(game, {}, 3)).toThrow("version 3 is newer than 2");
});

test("a game with something to choose and no control to choose with is refused", () => {
  class Question extends Modal {
    choices() {
      return [];
    }
    choose() {}
  }
  expect(() => sandbox({ Question }, () => {})).toThrow("kinds.Question: nobody can pick");
});
