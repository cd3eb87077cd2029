import { Flyer, loadWorld, Random, StateError, Timer, Tween, Vector, vector } from "@cosmic/core";
import * as v from "valibot";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const BIG = Object.freeze({ hp: 9, drops: Object.freeze(["gem"]) });
const SMALL = Object.freeze({ hp: 1, drops: Object.freeze(["dust"]) });
const UP = vector(0, -1);
const CARDS = { heal: { cost: 1, play: () => 1, tags: [] }, grid: new Uint8Array(4) };
const setup = v.object({ rooms: v.optional(v.array(v.object({ n: v.number() })), [{ n: 1 }]) });

class Gauge {
  #unit = "kg";
  level = 0;
  get label() {
    return this.level + this.#unit;
  }
}
Object.assign(Gauge.prototype, { mixedIn() {} });
class Money {
  cents: number;
  constructor(cents = 0) {
    this.cents = cents;
    Object.freeze(this);
  }
}
class Moody {
  constructor(isBare = false) {
    Object.assign(this, isBare ? { b: 1 } : { a: 1, b: 2 });
  }
}
class Trail extends Vector {
  past = [0];
}
class Needy {
  size: number;
  constructor({ size }) {
    this.size = size;
  }
}

const FINE = [
  ...[
    0,
    -0,
    1.5,
    Infinity,
    "",
    "\ud800",
    true,
    BIG,
    SMALL,
    SMALL.drops,
    CARDS.heal,
    CARDS.grid,
  ].map((value) => () => value),
  () => CARDS.heal.play,
  () => ({ ...BIG }),
  () => Object.freeze({ ...SMALL }),
  () => vector(0, -1),
  () => new Timer(1),
  () => new Tween(1),
  () => new Gauge(),
  () => new Money(5),
  () => new Trail(),
  () =>
    new Map([
      ["b", { a: 1 }],
      [BIG, [0]],
      [-1, CARDS.heal],
    ]),
  () => new Set([2, "1", SMALL]),
  () => Float32Array.of(0.1, -0, Infinity),
  () => [],
  () => ({ 2: 0, constructor: 1, 1: 0 }),
];
const DOUBTFUL = [
  ...[Number.NaN, undefined, null, 1n, Symbol.iterator, Math.abs].map((value) => () => value),
  () => new Date(0),
  () => new Random(1),
  () => new Moody(true),
  () => new Needy({ size: 1 }),
  () => new (class Bag extends Array {})(1).fill(0),
  () => Object.assign([0], { extra: 1 }),
  () => Object.assign(new Array(2), [0]),
  () => Object.assign(Object.create(null), { a: 1 }),
  () => Object.assign(Object.create({ inherited: 1 }), { a: 1 }),
  () => Object.defineProperty({ a: 1 }, "hidden", { value: 1, writable: true }),
  () => JSON.parse('{ "__proto__": 1 }'),
  () => ({ a: 1, [Symbol.iterator]: 1 }),
  () => ({ $: "Vector" }),
  () => ({
    a: 1,
    get twice() {
      return 2 * this.a;
    },
  }),
];

function anyValue(random, depth = 0) {
  if (depth > 2 || random.chance(0.5)) return random.pick(random.chance(0.05) ? DOUBTFUL : FINE)();
  const inner = () => anyValue(random, depth + 1);
  const value = random.chance(0.3) ? [inner()] : { b: inner(), a: inner() };
  const { freeze, seal, preventExtensions } = Object;
  return random.chance(0.3) ? random.pick([freeze, seal, preventExtensions])(value) : value;
}

const isObject = (value) => typeof value === "object" && value !== null;

/** Each place in a flyer that holds a value. */
function placesIn(holder, seen = new Set()) {
  if (!isObject(holder) || seen.has(holder)) return [];
  seen.add(holder);
  const keys = Object.keys(holder).filter((key) => key !== "id");
  // Rules may not write into what they share with other worlds, or into a vector.
  if (holder === CARDS.grid || holder.constructor === Vector) return [];
  return keys.flatMap((key) => [[holder, key], ...placesIn(holder[key], seen)]);
}

/** Changes one place as rules might. Writing to a frozen object fails quietly here. */
function scramble(flyer, step) {
  const { random } = step;
  const [holder, key] = random.pick(placesIn(flyer));
  const value = holder[key];
  const others = placesIn(random.pick(step.every(Flyer)));
  const [from, name] = random.pick(others);
  const roll = random.integer(0, 9);
  if (roll < 3 && typeof value === "number") Reflect.set(holder, key, value + 1);
  else if (roll < 3 && Array.isArray(value)) Reflect.set(value, value.length, value[0]);
  else if (roll < 3 && value instanceof Map) value.set(value.size, [roll]);
  else if (roll < 3 && value instanceof Set) value.add(value.size);
  else if (ArrayBuffer.isView(value) || ArrayBuffer.isView(holder)) return;
  else if (roll === 3 && !Array.isArray(holder) && Object.isExtensible(holder)) {
    if (Reflect.deleteProperty(holder, key)) Reflect.set(holder, key, value);
  } else if (roll === 4 && value?.constructor !== Vector && value !== CARDS.grid) {
    Object.freeze(isObject(value) ? value : {});
  } else if (roll === 5) Reflect.set(flyer, "loose", anyValue(random));
  else if (roll === 6) Reflect.set(flyer, "loose", from[name]);
  else if (roll === 7) Reflect.set(flyer, "loose", step.setup(setup).rooms[0]);
  else if (roll === 8) Reflect.set(flyer, "type", random.pick([BIG, SMALL, { ...BIG }]));
}

/** All that rules could tell about a world's values: contents, classes, order, locks and identity. */
function portrait(world) {
  const known = [BIG, BIG.drops, SMALL, SMALL.drops, UP, CARDS.heal, CARDS.grid, CARDS.heal.play];
  const met = [...known, world.setup.rooms[0]];
  function paint(value) {
    if (met.includes(value)) return `#${met.indexOf(value)}`;
    if (!isObject(value)) return Object.is(value, -0) ? "-0" : `${typeof value} ${String(value)}`;
    if (value.constructor !== Vector) met.push(value);
    const locks = [Object.isExtensible, Object.isSealed, Object.isFrozen].map((is) => is(value));
    const fields = Reflect.ownKeys(value).map((key) => [String(key), paint(value[key])]);
    const items = value instanceof Map || value instanceof Set ? [...value].flat().map(paint) : [];
    return [Object.getPrototypeOf(value)?.constructor.name, locks, fields, items, value.label];
  }
  return JSON.stringify(world.every(Flyer).map(paint));
}

function awkwardWorld(seed) {
  class Odd extends Flyer {
    static validators = { loose: v.any() };
    loose = null;
    type = BIG;
    facing = UP;
    shaped = anyValue(new Random(seed));
    tick(step) {
      scramble(this, step);
    }
  }
  Object.assign(Odd.prototype, { mixedIn() {} });
  const parts = { Gauge, Money, Moody, Needy, Trail };
  const start = (step) => [
    step.add(new Odd()),
    step.add(new Odd(), { shaped: anyValue(new Random(seed)) }),
  ];
  const world = sandbox({ Odd }, start, { parts, setup, resources: { CARDS } });
  for (let draws = 0; draws < seed; draws++) world.simulation.random.angle();
  return world;
}

function attempt(work) {
  try {
    return work();
  } catch (error) {
    expect(error).toBeInstanceOf(StateError);
    return error;
  }
}

test("a straight run, a clone and a reload go on alike, or saving and cloning both refuse", () => {
  const outcomes = { agreed: 0, refused: 0 };
  for (let seed = 0; seed < 600; seed++) {
    const world = awkwardWorld(seed);
    for (let steps = 0; steps < seed % 6; steps++) world.step();
    const [save, clone] = [attempt(() => world.save()), attempt(() => world.clone())];
    if (save instanceof Error) {
      expect(save.message).toMatch(/^flyers\[\d\] \(Odd\)\.\w+.*: .*(; |expected|list it)/);
      expect(clone, `seed ${seed}`).toEqual(save);
      outcomes.refused++;
      continue;
    }
    const copies = [clone, loadWorld(world.game, save)];
    for (const copy of copies) expect(copy.save(), `seed ${seed}`).toBe(save);
    for (const copy of copies) expect(copy.hash(), `seed ${seed}`).toBe(world.hash());
    for (let steps = 0; steps < 4; steps++) {
      const before = portrait(world);
      for (const copy of copies) {
        expect(portrait(copy), `seed ${seed}`).toBe(before);
        copy.step();
      }
      expect(portrait(world), `seed ${seed}`).toBe(before);
      world.step();
    }
    outcomes.agreed++;
  }
  expect(outcomes.agreed).toBeGreaterThan(300);
  expect(outcomes.refused).toBeGreaterThan(50);
});
