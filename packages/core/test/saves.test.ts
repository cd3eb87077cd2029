import { Flyer, loadWorld, StateError, Vector, World } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import { LIMITS, readHeader } from "@cosmic/state";
import { describe, expect, test } from "vitest";
import { meteors, pilot, Rock, Ship } from "./meteors.ts";
import { sandbox } from "./sandbox.ts";

function midGame() {
  const world = World.start(meteors, { seed: 7 });
  run(world, 60, pilot);
  return world;
}
const save = midGame().save();

function edited(edit) {
  const file = JSON.parse(save);
  edit(file);
  return JSON.stringify(file);
}

function refusal(text, game = meteors) {
  try {
    loadWorld(game, text);
  } catch (error) {
    expect(error).toBeInstanceOf(StateError);
    return error.message;
  }
}

describe("a saved world", () => {
  test("comes back with the same classes and bits, and goes the same way", () => {
    const [world, loaded] = [midGame(), loadWorld(meteors, save)];
    expect(loaded.every(Flyer)).toStrictEqual(world.every(Flyer));
    for (const each of [world, loaded]) run(each, 4000, pilot);
    expect(loaded.save()).toBe(world.save());
    const ended = loadWorld(meteors, world.save());
    expect([ended.ending.outcome, ended.hash()]).toEqual(["won", world.hash()]);
  });

  test("says what it is", () => {
    expect(readHeader(save)).toEqual({ type: "save", game: "meteors", version: 1 });
  });

  test.each([
    ["re-indented", JSON.stringify(JSON.parse(save), null, "\t")],
    [
      "with CRLF and blank lines",
      `\r\n${JSON.stringify(JSON.parse(save), null, 2).replaceAll("\n", "\r\n")}\r\n\r\n`,
    ],
    ["with a byte-order mark", `\uFEFF${save}`],
    [
      "with its keys sorted",
      JSON.stringify(JSON.parse(save), (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
      ),
    ],
  ])("loads %s", (_, text) => {
    expect(loadWorld(meteors, text).hash()).toBe(midGame().hash());
  });

  test("a clone is equal but separate", () => {
    const world = midGame();
    const clone = world.clone();
    expect(clone.save()).toBe(save);
    clone.first(Ship).tally.shots.push(1);
    clone.first(Ship).engine.glow.to(1, 1);
    run(clone, 100, pilot);
    expect(world.save()).toBe(save);
  });

  test("the hash notices the smallest change, and the setup", () => {
    const world = midGame();
    const before = world.hash();
    world.first(Rock).x *= 1 + Number.EPSILON;
    expect(world.hash()).not.toBe(before);
    expect(
      loadWorld(
        meteors,
        edited((file) => {
          file.setup.rocks = 4;
        }),
      ).hash(),
    ).not.toBe(before);
  });
});

describe("a bad file is refused with the place and the cause", () => {
  const rock = (file) => file.flyers[3].fields;
  const set = (pick, changes) => edited((file) => Object.assign(pick(file), changes));
  const top = (changes) => set((file) => file, changes);

  test.each(
    [
      ["", "the file is empty"],
      ["width 900", "this is not a Cosmic save or replay"],
      ['{"name":"left-pad"}', "this is not a Cosmic save or replay"],
      [save.replace('"steps"', '\n\n"steps"" '), /^line 3: the JSON is damaged/],
      [save.replace('"steps":', '\n"steps":\nNaN'), /^line 3: the JSON is damaged .*'N'/],
      [top({ format: "cosmic-replay" }), "expected a save, found a replay"],
      [top({ game: "chess\u001b[2J" }), 'game: expected "meteors", found "chess [2J"'],
      [top({ formatVersion: 3 }), "formatVersion: 3 is newer than 2"],
      [top({ version: 2 }), "version: 2 is newer than 1"],
      [top({ steps: -1 }), "steps: expected a whole number from 0 up"],
      [top({ flyers: undefined }), "flyers: missing"],
      [top({ random: [0, 0, 0, 0] }), "random: expected 4 numbers, not all 0"],
      [top({ nextId: 2 }), "flyers[1] (Rock).id: expected above 1 and below nextId, found 2"],
      [top({ setup: { rocks: "many" } }), /^setup\.rocks: .*Expected number/],
      [top({ held: [{}, {}] }), "held: expected 1 for the players, found 2"],
      [
        set((file) => file.flyers[3], { kind: "constructor" }),
        'flyers[3].kind: the game has no "constructor"',
      ],
      [set(rock, { radius: "big" }), 'flyers[3] (Rock).radius: expected a number, found "big"'],
      [set(rock, { radius: -1 }), "flyers[3] (Rock).radius: expected 0 or more, found -1"],
      [set(rock, { x: { $: "Infinity" } }), "flyers[3] (Rock).x: expected a finite number"],
      [set(rock, { spin: undefined }), "flyers[3] (Rock).spin: missing"],
      [set(rock, { tick: 1 }), "flyers[3] (Rock).tick: there is no such field"],
      [set(rock, { size: "huge" }), /^flyers\[3\] \(Rock\)\.size: .*"huge"/],
      [
        set(rock, { outline: [{ $: "Function" }] }),
        "flyers[3] (Rock).outline[0].$: expected one of Vector, Timer, Engine",
      ],
      [
        set((file) => rock(file).life, { running: 1 }),
        "flyers[3] (Rock).life.running: expected true or false, found 1",
      ],
      [
        set((file) => file.flyers[0].fields.engine.glow, { easing: "wild" }),
        "flyers[0] (Ship).engine.glow.easing: expected the name of an easing",
      ],
      [`{"a":${"[".repeat(1e6)}`, "line 1: nested more than 64 deep"],
    ].map(([text, message]) => [message, text]),
  )("%s", (message, text) => {
    expect(refusal(text)).toMatch(message);
  });

  test("wherever it is cut off", () => {
    for (let end = 1; end < save.length - 1; end++)
      expect(refusal(save.slice(0, end))).toBe("line 1: the file is cut off");
  });

  test("when it is too large", () => {
    expect(refusal(save.padEnd(LIMITS.bytes + 1))).toBe(
      "the file is larger than the limit of 100 MB",
    );
  });

  test("and cannot pollute a prototype", () => {
    for (const place of ['"notes":{', '"fields":{', '"tally":{', '"setup":{']) {
      expect(refusal(save.replace(place, `${place}"__proto__":{"polluted":1},`))).toContain(
        "__proto__",
      );
    }
    expect({}.polluted).toBeUndefined();
  });
});

describe("an older save", () => {
  const old = edited((file) => {
    for (const flyer of file.flyers.filter(({ kind }) => kind === "Rock")) {
      flyer.kind = "Stone";
      delete flyer.fields.size;
    }
  });
  const stones = (file) => file.flyers.filter(({ kind }) => kind === "Stone");
  const migrations = {
    1: (file) => stones(file).map(({ fields }) => Object.assign(fields, { size: "large" })),
    2: (file) => stones(file).map((flyer) => Object.assign(flyer, { kind: "Rock" })),
  };

  test("goes through each migration in turn", () => {
    expect(loadWorld({ ...meteors, version: 3, migrations }, old).hash()).toBe(midGame().hash());
  });

  test("is refused if a migration is missing or fails", () => {
    expect(refusal(old, { ...meteors, version: 4, migrations })).toBe(
      "version: meteors has no migration from version 3",
    );
    expect(
      refusal(old, { ...meteors, version: 2, migrations: { 1: (file) => file.nothing.here } }),
    ).toMatch("the migration from version 1 failed: TypeError");
  });
});

describe("state that would not survive a save is explained", () => {
  const shared = [1];
  const saving = (defaults, change = () => {}) => {
    class Odd extends Flyer {
      constructor() {
        super();
        Object.assign(this, defaults());
      }
    }
    const world = sandbox({ Odd }, (step) => [step.add(new Odd()), step.add(new Odd())]);
    change(...world.every(Odd));
    return () => world.save();
  };

  test.each([
    ["(Odd).done: a function cannot be saved", () => ({ done() {} })],
    ["(Odd).born: a Date cannot be saved", () => ({ born: new Date(0) })],
    ["(Odd).seen: a Vector cannot be a key", () => ({ seen: new Set([new Vector()]) })],
    ["(Odd).part: part of another typed array", () => ({ part: new Uint8Array(4).subarray(1) })],
    ["(Odd).heat[1]: expected a number, found NaN", () => ({ heat: Float32Array.of(1, NaN) })],
    ["(Odd).bag[0]: holds a flyer", () => ({ bag: [] }), (one, other) => one.bag.push(other)],
    ["(Odd).next: undefined cannot be saved; use null", () => ({ next: undefined })],
    ["(Odd).friend: holds a flyer; keep its id", () => ({ friend: new Rock() })],
    ["flyers[1] (Odd).list: shared with another field", () => ({ list: shared })],
    ["(Odd).late: has no default", () => ({}), (one) => Object.assign(one, { late: 1 })],
    [
      "(Odd).count: expected a number, found NaN",
      () => ({ count: 0 }),
      (one) => Object.assign(one, { count: NaN }),
    ],
  ])("%s", (message, defaults, change) => {
    expect(saving(defaults, change)).toThrow(message);
  });

  test("but a frozen object may be shared", () => {
    const frozen = Object.freeze([{ x: 1 }]);
    expect(saving(() => ({ list: frozen }))()).toContain('"list":[{"x":1}]');
  });
});

test("a setup is checked, completed and frozen", () => {
  expect(() => World.start(meteors, { setup: { rocks: 99 } })).toThrow(/^setup\.rocks: /);
  expect(() => World.start(meteors, { setup: { roks: 1 } })).toThrow(
    "setup.roks: there is no such field",
  );
  const { setup } = World.start(meteors);
  expect([setup, Object.isFrozen(setup)]).toEqual([{ rocks: 3 }, true]);
});
