import asteroids, {
  Rock,
  Saucer,
  SaucerMissile,
  Scoreboard,
  Ship,
  ShipMaker,
  ShipMissile,
  Thumper,
  WaveMaker,
} from "@cosmic/asteroids";
import { endingEvent, World } from "@cosmic/core";
import { arrange, run, runUntil } from "@cosmic/core/testing";
import { describe, expect, test } from "vitest";
import { CENTER, field, heard, seeds, tap, words } from "./support.ts";

function clear(world, kind) {
  arrange(world, (step) => world.every(kind).map((flyer) => step.remove(flyer)));
}

function hangar(board = new Scoreboard(), cast = (_step) => {}) {
  return field((step) => {
    step.add(board);
    step.add(new ShipMaker());
    cast(step);
  });
}

/** Loses each ship as it comes, and says whose they were. */
function fliers(world) {
  const players: number[] = [];
  for (;;) {
    runUntil(world, () => world.first(Ship) ?? world.ending);
    if (world.ending) return players;
    players.push(world.first(Ship).player);
    clear(world, Ship);
  }
}

test("waves of 4, 6, 8, 10 and then 11 start on the left edge, 4 s after the field empties", () => {
  const world = field((step) => step.add(new WaveMaker()));
  for (const size of [4, 6, 8, 10, 11, 11]) {
    run(world, 239);
    expect(world.every(Rock)).toEqual([]);
    world.step();
    const rocks = world.every(Rock);
    expect(rocks).toMatchObject(Array(size).fill({ size: "large", x: 0 }));
    expect(new Set(rocks.flatMap(({ y, vx }) => [y, vx])).size).toBe(2 * size);
    for (const rock of rocks) expect(rock.velocity.length).toBeCloseTo(100);
    run(world, 300);
    expect(world.every(Rock)).toHaveLength(size);
    clear(world, Rock);
  }
});

describe("a new ship", () => {
  test("comes after three seconds: in the centre, still, facing right and charged", () => {
    const world = hangar();
    run(world, 179);
    expect(world.every(Ship)).toEqual([]);
    world.step();
    expect(world.every(Ship)).toMatchObject([
      { ...CENTER, vx: 0, vy: 0, angle: 0, hyperspace: { charge: 1 } },
    ]);
  });

  test.each([
    ["the ship's missile", false, new ShipMissile(), { x: 0, y: 0 }],
    ["a saucer's missile", false, new SaucerMissile(), { x: 0, y: 0 }],
    ["a saucer", false, new Saucer(), { x: 0, y: 0 }],
    ["a rock leaving the spot", false, new Rock(), { x: 512 + 65, y: 512, vx: 100 }],
    ["a rock that has just left it", true, new Rock(), { x: 512 + 66, y: 512, vx: 100 }],
    ["a rock approaching within 200", false, new Rock(), { x: 512 + 201, y: 512, vx: -100 }],
    ["a rock approaching from further", true, new Rock(), { x: 512 + 202, y: 512, vx: -100 }],
  ])("with %s about, comes: %s", (_, comes, piece, fields) => {
    const world = hangar();
    run(world, 179);
    arrange(world, (step) => step.add(piece, fields));
    world.step();
    expect(world.every(Ship)).toHaveLength(Number(comes));
    arrange(world, (step) => step.remove(piece));
    world.step();
    expect(world.every(Ship)).toHaveLength(1);
  });
});

test("after four ships the game ends once, when the fifth would have come", () => {
  const world = hangar();
  const events = seeds(4).flatMap(() => {
    const wait = runUntil(world, () => world.first(Ship));
    clear(world, Ship);
    return wait;
  });
  events.push(...run(world, 1000));
  expect(world.steps).toBe(5 * 180);
  expect(events.filter(endingEvent.is)).toMatchObject([{ outcome: "lost", message: "Game over" }]);
});

test("every 3,000 points earn a ship", () => {
  const board = new Scoreboard();
  const world = hangar(board);
  const earns = (points) => heard(arrange(world, (step) => board.award(points, step))).length;
  expect([1000, 1000, 980, 20, 1000, 1000, 900, 200].map(earns)).toEqual([0, 0, 0, 1, 0, 0, 0, 1]);
  expect(fliers(world)).toHaveLength(6);
});

test("a last missile can still earn a ship after the last ship is lost", () => {
  const board = Object.assign(new Scoreboard(), { players: [{ score: 2900, ships: 0 }], turn: 0 });
  const world = hangar(board, (step) => {
    step.add(new ShipMissile(), { x: 100, y: 100, vx: 166 });
    step.add(new Rock("small"), { x: 500, y: 100 });
  });
  expect(fliers(world)).toEqual([0]);
});

describe("two players", () => {
  test("alternate, and one with no ships is skipped", () => {
    expect(fliers(hangar(new Scoreboard(2)))).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
    const uneven = new Scoreboard(2);
    uneven.players[0]!.ships = 2;
    expect(fliers(hangar(uneven))).toEqual([0, 1, 0, 1, 1, 1]);
  });

  test("share a field and keep their own scores", () => {
    const world = hangar(new Scoreboard(2), (step) => {
      for (const x of [800, 850, 900]) step.add(new Rock("small"), { x, y: 512 });
    });
    for (const shots of [1, 2]) {
      runUntil(world, () => world.first(Ship));
      for (const _ of seeds(shots)) tap(world, "fire");
      clear(world, Ship);
    }
    fliers(world);
    expect([world.score(0), world.score(1)]).toEqual([100, 200]);
    expect(world.ending!.message).toBe("Game over: player 2 wins, 200 to 100");
  });
});

describe("the thumper", () => {
  function among() {
    return field((step) => {
      step.add(new Thumper());
      step.add(new Ship(), CENTER);
      step.add(new Rock());
    });
  }

  function listen(world, steps: number) {
    const beats = seeds(steps).flatMap((at) => heard(world.step()).map((note) => ({ at, note })));
    const gaps = beats.map(({ at }, index) => at - (beats[index - 1]?.at ?? -1));
    return { notes: beats.map(({ note }) => note), gaps };
  }

  test("alternates two notes, a sixtieth closer every 127, from 30 down to 8", () => {
    const world = among();
    const { notes, gaps } = listen(world, 22 * 127 - 1);
    expect(notes.slice(0, 4)).toEqual(["beatLow", "beatHigh", "beatLow", "beatHigh"]);
    expect(gaps.slice(0, 6)).toEqual([30, 30, 30, 30, 30, 29]);
    expect(gaps.at(-1)).toBe(9);
    expect(new Set(listen(world, 1000).gaps.slice(1))).toEqual(new Set([8]));
  });

  test.each([[Ship], [Rock]])("falls silent and starts afresh without a %o", (kind) => {
    const world = among();
    listen(world, 1000);
    clear(world, kind);
    expect(listen(world, 100).notes).toEqual([]);
    arrange(world, (step) => step.add(new kind(), kind === Ship ? CENTER : {}));
    expect(listen(world, 200)).toEqual(listen(among(), 200));
  });
});

test("the attract mode has rocks and saucers, no ship and no end", () => {
  const world = World.start(asteroids, { setup: { mode: "attract" } });
  expect(world.every(Rock).length).toBeGreaterThan(4);
  expect(heard(run(world, 5000, { fire: true }))).toContain("sirenLarge");
  expect([world.first(Ship), world.ending]).toEqual([undefined, undefined]);
});

test("the screen gives the score, the ships and the charge in words", () => {
  const world = World.start(asteroids, { seed: 1, setup: { players: 2 } });
  run(world, 120);
  expect(words(world)).toEqual(expect.arrayContaining(["PLAYER 1", "WAVE 1", "SHIPS 4"]));
  run(world, 60);
  expect(words(world)).toEqual(expect.arrayContaining(["00000", "SHIPS 3", "HYPERSPACE READY"]));
  world.first(Ship)!.hyperspace.recharge.restart();
  run(world, 40);
  expect(words(world)).toContain("HYPERSPACE 10%");
});

test("a ship that is kept waiting says what for", () => {
  const world = hangar(new Scoreboard(), (step) => step.add(new Rock(), { position: CENTER }));
  world.first(Rock).velocity = { x: 0, y: 0 };
  run(world, 170);
  expect(words(world).join()).not.toContain("WAITING");
  run(world, 20);
  expect(words(world)).toContain("WAITING FOR ROCKS TO PASS");
});
