import {
  Body,
  defineGame,
  Flyer,
  image,
  keepOldRules,
  loadWorld,
  Playback,
  Recorder,
  Tween,
  torus,
  World,
} from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

/** Each call is as a new process would load the game: new classes, and new constants. */
function horde({ hp = 9, url = "a.png", name = "ENEMIES", ...more } = {}) {
  const ENEMIES = {
    big: { hp, look: image(url, { width: 1, height: 1 }), roar: () => "grr" },
    small: { hp: 1, look: null, roar: () => "eek" },
  };
  class Enemy extends Flyer {
    type = ENEMIES.small;
    wounds = 0;
    tick() {
      this.wounds += this.type.hp;
    }
  }
  const start = (step) => step.add(new Enemy(), { type: ENEMIES.big });
  const rules = { name: "horde", space: torus(9, 9), kinds: { Enemy }, start };
  return {
    ENEMIES,
    Enemy,
    game: defineGame({ ...rules, resources: { [name]: ENEMIES }, ...more }),
  };
}

describe("a resource", () => {
  const save = World.start(horde().game).save();

  test("is frozen, named in a save, and the same object in a clone and a new process", () => {
    const { ENEMIES, Enemy, game } = horde({ url: "elsewhere/a.png" });
    expect(JSON.parse(save).flyers[0].fields.type).toEqual({
      $: "resource",
      path: ["ENEMIES", "big"],
    });
    expect(loadWorld(game, save).clone().first(Enemy).type).toBe(ENEMIES.big);
    expect(Object.isFrozen(ENEMIES.big.look)).toBe(true);
  });

  test("that is retuned loads with its new numbers, and one that has gone is named", () => {
    const { Enemy, game } = horde({ hp: 10 });
    expect(loadWorld(game, save).first(Enemy).type.hp).toBe(10);
    expect(() => loadWorld(horde({ name: "FOES" }).game, save)).toThrow(
      'the game has no resource "ENEMIES.big"; if the game has changed, raise its version',
    );
    expect(() => loadWorld(horde().game, save.replace('"big"', '"__proto__"'))).toThrow(
      'flyers[0] (Enemy).type: the game has no resource "ENEMIES.__proto__"',
    );
  });

  test("may change or move in a new version", () => {
    const migrations = { 1: ({ flyers }) => flyers[0].fields.type.path.splice(0, 1, "FOES") };
    const { Enemy, game } = horde({ hp: 10, name: "FOES", version: 2, migrations });
    expect(loadWorld(game, save).first(Enemy).type.hp).toBe(10);
  });

  test("that makes a replay diverge is named as the cause", () => {
    const recorder = new Recorder(World.start(horde().game));
    recorder.step();
    expect(() => new Playback(horde({ hp: 10 }).game, recorder.save()).step()).toThrow(
      /diverged at step 1.*the resource "ENEMIES" has changed$/,
    );
  });
});

/** Each gives a game's resources, and an object within them. */
const HOLDERS = {
  "a Map's value": (gun) => [{ W: new Map([["gun", gun]]) }, gun],
  "a Map's key": (gun) => [{ W: new Map([[gun, 1]]) }, gun],
  "the value of an object key": (gun) => [{ W: new Map([[{}, gun]]) }, gun],
  "a Set's item": (gun) => [{ W: new Set([{}, gun]) }, gun],
  "what is under a symbol": (gun) => [{ W: { [Symbol()]: gun } }, gun],
  "a class's instance of itself"({ damage }) {
    class W {
      damage = damage;
      static GUN = new W();
    }
    return [{ W }, W.GUN];
  },
};

test.each(Object.entries(HOLDERS))("%s is within a resource", (_, hold) => {
  function armed(damage = 1) {
    const [resources, gun] = hold({ damage });
    class Hero extends Flyer {
      weapon = gun;
    }
    const start = (step) => step.add(new Hero());
    const rules = { name: "armed", space: torus(9, 9), kinds: { Hero }, resources, start };
    return { gun, Hero, game: defineGame(rules) };
  }
  const save = World.start(armed().game).save();
  const { gun, Hero, game } = armed();
  expect(loadWorld(game, save).clone().first(Hero).weapon).toBe(gun);
  expect(Object.isFrozen(gun)).toBe(true);
  const retuned = armed(2);
  expect(loadWorld(retuned.game, save).first(retuned.Hero).weapon).toBe(retuned.gun);
});

test("a sealed object keeps its private methods, and a field may be named as the tag is", () => {
  class Purse {
    coins = 1;
    constructor() {
      Object.seal(this);
    }
    #double() {
      return 2 * this.coins;
    }
    grow() {
      this.coins = this.#double();
    }
  }
  class Saver extends Flyer {
    purse = new Purse();
    note = { $: "resource", path: ["x"] };
    tick() {
      this.purse.grow();
    }
  }
  const world = sandbox({ Saver }, (step) => step.add(new Saver()));
  for (const copy of [world.clone(), loadWorld(world.game, world.save())]) {
    run(copy, 3);
    expect(copy.first(Saver)).toMatchObject({ purse: { coins: 8 }, note: { path: ["x"] } });
  }
});

test("a hidden function that has been swapped for another is refused", () => {
  const act = Symbol("act");
  class Actor extends Flyer {
    [act] = () => 1;
  }
  const world = sandbox({ Actor }, (step) => step.add(new Actor()));
  expect(world.clone().hash()).toBe(world.hash());
  world.first(Actor)[act] = () => 2;
  expect(() => world.clone()).toThrow("has a symbol for its key");
});

test.each([0, 5])("a resource's typed array that was written to at %d stops the save", (at) => {
  const level = { cells: new Uint8Array(6) };
  const world = sandbox({}, () => {}, { resources: { level } });
  world.save();
  level.cells[at] = 1;
  expect(() => world.save()).toThrow("resources.level.cells has been changed");
});

describe("a frozen constant that is not listed", () => {
  test("is found again in a new process if it is a base class's static field", () => {
    function brood() {
      class Base extends Flyer {
        static BIG = Object.freeze({ hp: 9 });
      }
      class Bug extends Base {
        type = { hp: 1 };
        tick() {
          this.type = Base.BIG;
        }
      }
      return { Bug, world: sandbox({ Bug }, (step) => step.add(new Bug())) };
    }
    const [{ world }, { Bug, world: fresh }] = [brood(), brood()];
    world.step();
    expect(loadWorld(fresh.game, world.save()).first(Bug).type).toBe(Bug.BIG);
  });

  function nest(hp = 9) {
    const [BIG, SMALL] = [Object.freeze({ hp, drops: ["gem"] }), Object.freeze({ hp: 1 })];
    class Bug extends Flyer {
      type = BIG;
      young = { hp: 0 };
      tick(step) {
        step.add(new Bug(), { type: this.type, young: this.young });
      }
    }
    const start = (step) => step.add(new Bug(), { young: SMALL });
    return { BIG, SMALL, Bug, world: sandbox({ Bug }, start) };
  }

  test("is found again in a new process if it is a default or `start` hands it out", () => {
    const { world } = nest();
    run(world, 2);
    const { BIG, SMALL, Bug, world: fresh } = nest();
    const loaded = loadWorld(fresh.game, world.save());
    for (const each of [world, loaded]) each.step();
    expect(loaded.save()).toBe(world.save());
    expect(loaded.every(Bug).every(({ type, young }) => type === BIG && young === SMALL)).toBe(
      true,
    );
  });

  test("is still the class's own after it has been retuned", () => {
    const { BIG, Bug, world } = nest(12);
    expect(loadWorld(world.game, nest().world.save()).first(Bug).type).toBe(BIG);
  });

  test("is refused once its unfrozen part has been changed for every world", () => {
    const { BIG, world } = nest();
    BIG.drops.push("coin");
    for (const copy of [() => world.save(), () => world.clone()]) {
      expect(copy).toThrow("(Bug).type: a constant that all worlds share has been changed");
    }
  });
});

test("a clone has its own copy of a list in a frozen object, and of a vector", () => {
  class Bag extends Flyer {
    box = Object.freeze({ items: [0] });
    at = torus(2, 2).center;
    tick() {
      this.box.items.push(1);
      this.at.x++;
    }
  }
  const world = sandbox({ Bag }, (step) => step.add(new Bag()));
  const before = world.save();
  world.clone().step();
  expect(world.save()).toBe(before);
});

test("who has left has no effect on which phases run", () => {
  class Watcher extends Flyer {
    interact(step) {
      step.remove(this);
    }
  }
  class Puff extends Body {
    radius = 2;
    move() {
      this.radius -= 1.5;
    }
    tick(step) {
      if (this.radius < 0) step.remove(this);
    }
  }
  const world = sandbox({ Watcher, Puff }, (step) => [
    step.add(new Watcher()),
    step.add(new Puff()),
  ]);
  run(world, 2);
  expect(world.every(Flyer)).toEqual([]);
});

test("sorting the shared list between steps does not reach the rules", () => {
  class Pupil extends Flyer {
    sees = 0;
    tick(step) {
      this.sees = step.every(Pupil)[0].id;
    }
  }
  const world = sandbox({ Pupil }, (step) => [step.add(new Pupil()), step.add(new Pupil())]);
  world.every(Pupil).reverse();
  world.step();
  expect(world.first(Pupil).sees).toBe(1);
});

test("a Tween under a validator need not be listed in parts", () => {
  class Door extends Flyer {
    static validators = { swing: v.nullable(v.instance(Tween)) };
    swing = null;
  }
  const world = sandbox({ Door }, (step) => step.add(new Door(), { swing: new Tween(3) }));
  expect(loadWorld(world.game, world.save()).first(Door).swing).toStrictEqual(new Tween(3));
});

test("a game keeps the rules that it began under, and its replay stays checked", () => {
  class Clock extends Flyer {
    total = 0;
    tick(step) {
      this.total += step.rulesVersion >= 2 ? 10 : 1;
    }
  }
  const recorder = new Recorder(sandbox({ Clock }, (step) => step.add(new Clock())));
  recorder.step();
  const migrations = { 1: keepOldRules, 2: keepOldRules };
  const later = { ...recorder.world.game, version: 3, migrations };
  const playback = new Playback(later, recorder.save());
  playback.step();
  const branch = new Playback(later, playback.branch().save());
  branch.step();
  const resumed = loadWorld(later, branch.world.save());
  resumed.step();
  expect([branch.isChecked, resumed.first(Clock).total]).toEqual([true, 2]);
  expect(World.start(later).rulesVersion).toBe(3);
  expect(() => World.start(later, { rulesVersion: 4 })).toThrow("rulesVersion: expected 1 to 3");
});

test("a Map or a Set in a resource cannot be changed, since no save would hold the change", () => {
  const resources = { SHOP: { prices: new Map([["lamp", 25]]), sold: new Set() } };
  const game = defineGame({ name: "shop", space: torus(9, 9), kinds: {}, resources, start() {} });
  World.start(game);
  const { prices, sold } = resources.SHOP;
  expect(() => prices.set("lamp", 0)).toThrow("cannot set: this Map or Set is frozen");
  expect(() => prices.delete("lamp")).toThrow("frozen");
  expect(() => sold.add("lamp")).toThrow("frozen");
  expect(new Map(prices).set("oil", 5).get("lamp")).toBe(25);
});
