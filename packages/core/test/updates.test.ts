import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@cosmic/core";
import { checkSaves, run } from "@cosmic/core/testing";
import * as v from "valibot";
import { describe, expect, onTestFinished, test } from "vitest";

const { Flyer, Playback, Random, Recorder, StateError, World, button, loadWorld } = core;

/** A game's source, as data that an update can edit. Every entry's `truth` says which it really is. */
function firstSource() {
  const entries = (label) => [0, 1, 2, 3].map((n) => ({ ...label(n), power: n, truth: n }));
  return {
    fields: { hp: 5, name: "Pip", stats: { wit: 1 } },
    partFields: { wear: 0 },
    setup: { level: 1 },
    controls: ["jump"],
    tables: {
      byKey: Object.fromEntries(entries(() => ({})).map((each) => [`k${each.truth}`, each])),
      byId: entries((n) => ({ id: `i${n}` })),
      byName: entries((n) => ({ name: `n${n}` })),
      bare: entries(() => ({})),
    },
  };
}

/** Each call is as a new process would load the game. */
function build(source) {
  const { fields, partFields, tables } = structuredClone(source);
  class Tool {
    constructor() {
      Object.assign(this, partFields);
    }
  }
  class Hero extends Flyer {
    bag = [];
    finds = new Map();
    constructor() {
      super();
      Object.assign(this, structuredClone(fields));
    }
  }
  const optional = (value) => v.optional(v.number(), value);
  const game = core.defineGame({
    name: "quest",
    space: core.torus(9, 9),
    kinds: { Hero },
    parts: { Tool },
    resources: tables,
    controls: Object.fromEntries(source.controls.map((name) => [name, button()])),
    setup: v.object(
      Object.fromEntries(Object.entries(source.setup).map(([k, n]) => [k, optional(n)])),
    ),
    start: (step) => step.add(new Hero()),
  });
  return { game, Hero, Tool, tables };
}

let fresh = 100;
const listIn = (source, random) => source.tables[random.pick(["byId", "byName"])];

/** Updates that only add, retune or reorder, and so need no migration. */
const SAFE = [
  (source) => Object.assign(source.fields, { [`f${fresh}`]: ++fresh }),
  (source) => Object.assign(source.fields.stats ?? {}, { [`s${fresh}`]: ++fresh }),
  (source) => Object.assign(source.partFields, { [`p${fresh}`]: ++fresh }),
  (source) => Object.assign(source.setup, { [`o${fresh}`]: ++fresh }),
  (source) => Object.assign(source, { controls: [`c${++fresh}`] }),
  (source) =>
    Object.assign(source, { fields: Object.fromEntries(Object.entries(source.fields).reverse()) }),
  (source, random) =>
    Object.assign(random.pick(Object.values(source.tables.byKey)), { power: ++fresh }),
  (source, random) => Object.assign(random.pick(listIn(source, random)), { power: ++fresh }),
  (source, random) => listIn(source, random).reverse(),
  (source, random) =>
    listIn(source, random).unshift({ id: `i${++fresh}`, name: `n${fresh}`, truth: fresh }),
  (source) => source.tables.bare.reverse(),
  (source, random) =>
    source.tables.bare.splice(random.integer(0, 4), 0, { power: 0, truth: ++fresh }),
];

/** Updates after which a save may be refused. */
const RISKY = [
  ({ fields }) => Object.assign(fields, { health: fields.hp ?? 0 }) && delete fields.hp,
  ({ fields }) => Object.assign(fields, { name: 7 }),
  ({ fields }) => delete fields.stats,
  ({ partFields }) => delete partFields.wear,
  ({ setup }) => delete setup.level,
  (source, random) => listIn(source, random).splice(random.integer(0, 2), 1),
  ({ tables }, random) => tables.bare.splice(random.integer(0, 2), 1),
  ({ tables }, random) => Object.assign(random.pick(tables.bare), { power: ++fresh }),
];

test("after any edits to classes and tables, a save comes back right or is refused", () => {
  const outcomes = { safe: 0, survived: 0, refused: 0 };
  for (let seed = 0; seed < 400; seed++) {
    const random = new Random(seed);
    const source = firstSource();
    const before = build(source);
    const world = World.start(before.game, { setup: { level: 3 } });
    world.step({ jump: true });
    const hero = Object.assign(world.first(before.Hero), { hp: 2, name: "Ada", stats: { wit: 9 } });
    hero.bag.push(Object.assign(new before.Tool(), { wear: 4 }));
    for (const [name, table] of Object.entries(before.tables)) {
      hero.finds.set(name, random.pick(Object.values(table)));
    }
    const isSafe = seed % 2 === 0;
    for (let edits = random.integer(1, 4); edits > 0; edits--) {
      random.pick(isSafe || random.chance(0.5) ? SAFE : RISKY)(source, random);
    }
    const after = build(source);
    let loaded;
    try {
      loaded = loadWorld(after.game, world.save());
    } catch (error) {
      expect([isSafe, error.reason], `seed ${seed}: ${error}`).toEqual([false, "mismatch"]);
      expect(error.message).toMatch("add a migration");
      outcomes.refused++;
      continue;
    }
    const { finds, bag, id: _, ...fields } = loaded.first(after.Hero);
    const stats = { ...source.fields.stats, wit: 9 };
    expect(fields, `seed ${seed}`).toEqual({ ...source.fields, hp: 2, name: "Ada", stats });
    expect(bag).toStrictEqual([Object.assign(new after.Tool(), { wear: 4 })]);
    expect(loaded.setup).toEqual({ ...source.setup, level: 3 });
    for (const [name, { truth }] of hero.finds) {
      const entry = Object.values(after.tables[name]).find((each) => each.truth === truth);
      expect(finds.get(name), `seed ${seed}, ${name}`).toBe(entry);
    }
    outcomes[isSafe ? "safe" : "survived"]++;
  }
  expect(outcomes.safe).toBe(200);
  expect(Math.min(outcomes.survived, outcomes.refused)).toBeGreaterThan(50);
});

function edited(edit) {
  const source = firstSource();
  edit(source);
  return build(source);
}

function holding(table, at) {
  const { game, Hero, tables } = build(firstSource());
  const world = World.start(game);
  world.first(Hero).bag.push(Object.values(tables[table])[at]);
  return world;
}

test("an entry with no name is found after it alone is retuned, and not after its neighbour is too", () => {
  const save = holding("bare", 1).save();
  const { game, Hero } = edited(({ tables }) => Object.assign(tables.bare[1], { power: 50 }));
  expect(loadWorld(game, save).first(Hero).bag).toEqual([{ power: 50, truth: 1 }]);
  const both = edited(({ tables }) => tables.bare.map((entry) => entry.power++));
  expect(() => loadWorld(both.game, save)).toThrow("its list has no ids to find it by");
});

test("an older build refuses what a newer one added, and never trims it", () => {
  const { game } = build(firstSource());
  for (const where of ["fields", "setup"]) {
    const newer = edited((source) => Object.assign(source[where], { mana: 3 }));
    expect(() => loadWorld(game, World.start(newer.game).save())).toThrow(
      ".mana: there is no such field",
    );
  }
});

test("a validator's new default reaches the data that was saved without it", () => {
  const packed = (item) => {
    class Pack extends Flyer {
      static validators = { items: v.array(v.object(item)) };
      items = [];
    }
    const start = (step) => step.add(new Pack(), { items: [{ name: "rope" }] });
    return core.defineGame({ name: "pack", space: core.torus(9, 9), kinds: { Pack }, start });
  };
  const save = World.start(packed({ name: v.string() })).save();
  const later = packed({ name: v.string(), count: v.optional(v.number(), 1) });
  expect(loadWorld(later, save).first(Flyer).items).toEqual([{ name: "rope", count: 1 }]);
});

test("the profile in a save goes through the profile's own migrations", () => {
  const paying = (field, more) => {
    const validator = v.object({ [field]: v.optional(v.number(), 0) });
    const setup = v.object({ profile: v.optional(validator, {}) });
    const profile = { validator, update: (same) => same, ...more };
    return core.defineGame({
      name: "pay",
      space: core.torus(9, 9),
      kinds: {},
      setup,
      profile,
      start() {},
    });
  };
  const save = World.start(paying("gold"), { setup: { profile: { gold: 50 } } }).save();
  const migrations = { 1: (old) => Object.assign(old, { coins: old.gold }) && delete old.gold };
  expect(loadWorld(paying("coins", { version: 2, migrations }), save).setup.profile).toEqual({
    coins: 50,
  });
});

describe("a replay", () => {
  const recorder = new Recorder(World.start(build(firstSource()).game));
  for (let steps = 0; steps < 130; steps++) recorder.step({ jump: steps % 3 === 0 });

  test("is still checked after the game gains a field, an option and a control", () => {
    const { game } = edited((source) => {
      Object.assign(source.fields.stats, { luck: 2 });
      Object.assign(source.setup, { hard: 0 });
      source.controls.push("duck");
    });
    const playback = new Playback(game, recorder.save());
    playback.seek(125);
    const branch = playback.branch();
    branch.step({ duck: true });
    const again = new Playback(game, branch.save());
    again.seek(126);
    expect([playback.isChecked, again.world.hash()]).toEqual([true, branch.world.hash()]);
    const harder = edited(({ fields }) => Object.assign(fields, { hp: 1 }));
    expect(() => new Playback(harder.game, recorder.save())).toThrow("diverged at step 0");
  });

  test("says whether it began from its seed", () => {
    const { game, Hero } = build(firstSource());
    const world = World.start(game);
    world.first(Hero).hp = 999_999;
    const doctored = new Playback(game, new Recorder(world).save());
    expect([new Playback(game, recorder.save()).isFromSeed, doctored.isFromSeed]).toEqual([
      true,
      false,
    ]);
  });

  test("goes on, and can be had, while a field holds what cannot be saved", () => {
    const { game, Hero } = build(firstSource());
    const unsound = new Recorder(World.start(game));
    unsound.world.first(Hero).bag.push(unsound.world.first(Hero));
    for (let steps = 0; steps < 250; steps++) unsound.step();
    expect(() => unsound.world.clone()).toThrow(StateError);
    expect(new Playback(game, unsound.save()).lastStep).toBe(250);
  });
});

describe("a save of format 1", () => {
  /** As the release wrote it: by places, with the hash of the whole resource. */
  function released(table, at) {
    const world = holding(table, at);
    const { layouts, lists, engine, ...file } = JSON.parse(world.save());
    file.flyers[0].fields.bag[0].path = [table, Object.keys(world.game.resources[table])[at]];
    const { resources } = new Recorder(World.start(world.game)).replay().start;
    return JSON.stringify({ ...file, formatVersion: 1, resources });
  }

  test("takes new fields and retuned entries that it names by key", () => {
    const { game, Hero } = edited(({ fields, tables }) => {
      fields.mana = 3;
      tables.byKey.k2.power = 50;
    });
    expect(loadWorld(game, released("byKey", 2)).first(Hero)).toMatchObject({
      mana: 3,
      bag: [{ power: 50 }],
    });
  });

  test("is refused, and not guessed at, once a list that it counts along has changed", () => {
    const save = released("byId", 2);
    expect(loadWorld(build(firstSource()).game, save).first(Flyer).bag[0].id).toBe("i2");
    const { game } = edited(({ tables }) => tables.byId.reverse());
    expect(() => loadWorld(game, save)).toThrow('the resource "byId.2" has changed');
  });
});

test("checkSaves opens a folder, and names each file that an update has broken", () => {
  const folder = mkdtempSync(join(tmpdir(), "cosmic-saves-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { game } = build(firstSource());
  expect(() => checkSaves(game, folder)).toThrow("there are no saves or replays");
  const world = World.start(game);
  writeFileSync(join(folder, "run.replay.json"), new Recorder(world).save());
  run(world, 3);
  writeFileSync(join(folder, "first.JSON"), world.save());
  checkSaves(edited(SAFE[0]).game, folder);
  expect(() => checkSaves(edited(RISKY[0]).game, folder)).toThrow(
    /first.JSON: flyers\[0\] \(Hero\).hp: there is no such field; .*migration\n.*run.replay.json/,
  );
});
