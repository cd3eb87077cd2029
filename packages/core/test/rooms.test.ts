import { Body, bounded, button, defineGame, Level, loadWorld, World } from "@cosmic/core";
import { arrange, checkGame, run } from "@cosmic/core/testing";
import { expect, test } from "vitest";

const controls = { next: button(), back: button() };

class Hero extends Body {
  doors = [];
}

class Bat extends Body {
  vx = 60;
}

class Hall extends Level {
  number = 0;
  door = "";
  rememberAs() {
    return `hall ${this.number}`;
  }
  keeps() {
    return [Hero];
  }
  space() {
    return bounded(100 + this.number, 100);
  }
  start(step) {
    step.add(new Bat());
    step.add(new Bat());
    if (!step.first(Hero)) step.add(new Hero());
  }
  onEntry(step, { door }) {
    step.first(Hero).doors.push(door);
  }
  tick(step) {
    const { next, back } = step.input(controls).pressed;
    const [way, door] = next ? [1, "west"] : [-1, "east"];
    if (next || back) step.enter(new Hall(), { number: this.number + way, door });
  }
}

const castle = defineGame({
  name: "castle",
  space: bounded(9, 9),
  kinds: { Hero, Bat, Hall },
  controls,
  start: (step) => step.enter(new Hall()),
});

const bats = (world) => world.every(Bat).map(({ id, x }) => [id, x]);

function inSecondHall() {
  const world = World.start(castle);
  arrange(world, (step) => step.remove(step.first(Bat)));
  run(world, 9);
  world.step({ next: true });
  run(world, 50);
  return world;
}

test("a room is found as it was left, in a clone and after a reload too", () => {
  const world = inSecondHall();
  expect(world.space.width).toBe(101);
  const copies = [world.clone(), loadWorld(castle, world.save()), world];
  for (const each of copies) {
    each.step({ back: true });
    expect([bats(each), each.space.width]).toEqual([[[3, 10]], 100]);
    expect(each.first(Hero).doors).toEqual(["", "west", "east"]);
    each.step();
  }
  expect(new Set(copies.map((each) => each.hash())).size).toBe(1);
});

test("a forgotten room starts afresh, and a remembered one counts towards the hash", () => {
  const world = inSecondHall();
  const before = world.hash();
  arrange(world, (step) => step.forget("hall 0"));
  expect(world.hash()).not.toBe(before);
  world.step({ back: true });
  expect(bats(world).map(([, x]) => x)).toEqual([0, 0]);
});

test("a migration reaches the flyers of rooms that were left", () => {
  const faster = (save) => {
    for (const { kind, fields } of save.flyers) if (kind === "Bat") fields.vx = 120;
  };
  const world = loadWorld(
    { ...castle, version: 2, migrations: { 1: faster } },
    inSecondHall().save(),
  );
  world.step({ back: true });
  expect(world.first(Bat).vx).toBe(120);
});

test("a damaged room is refused on loading, and not when it is entered", () => {
  const file = JSON.parse(inSecondHall().save());
  file.flyers.at(-1).fields.x = "far";
  expect(() => loadWorld(castle, JSON.stringify(file))).toThrow("(Bat).x: expected a number");
});

test("wandering at random saves, rolls back and replays", () => {
  const world = checkGame(castle, { steps: 200, seed: 3 });
  expect(world.first(Hero).doors.length).toBeGreaterThan(4);
});
