import { sceneOf, torus } from "@cosmic/core";
import { checkGame, run, runUntil } from "@cosmic/core/testing";
import {
  act,
  ask,
  askText,
  branch,
  Cutscene,
  fade,
  named,
  over,
  say,
  together,
  until,
  wait,
  walk,
} from "@cosmic/story";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answer, begin, Diary, gameWith, Hero, note, readOn, reload } from "./support.ts";

const playing = (script, more?) =>
  gameWith({ script }, (step) => step.add(new Cutscene(), { script }), more);
const notesOf = (world) => world.first(Diary).notes;
const finish = (world) => runUntil(world, () => !world.first(Cutscene), { limit: 5000 });

const everything = [
  fade("out", 0.2),
  fade("in", 0.2, { effect: "wipe left" }),
  together(
    [wait(2), act(note("late"))],
    [wait(1), act(note("early"))],
    walk(Hero, { x: 90, y: 0 }),
  ),
  say("Mara", (census) => `You are at ${census.first(Hero).x}.`),
  act((step) => step.add(new Hero())),
  walk((census) => census.every(Hero)[1], { x: 0, y: 30 }),
  over(1, (step, share) => Object.assign(step.first(Hero), { radius: 8 * share })),
  until((census) => census.first(Hero).radius === 8),
  branch((census) => notesOf(census).length === 2, [act(note("yes"))], [act(note("no"))]),
];

function outcome(world) {
  return [notesOf(world), world.every(Hero).map(({ x, y, vx, radius }) => [x, y, vx, radius])];
}

test("a script plays in order", () => {
  const world = begin(playing(everything));
  expect(readOn(world)).toEqual(["Mara: You are at 90."]);
  expect(outcome(world)).toEqual([
    ["early", "late", "yes"],
    [
      [90, 0, 0, 8],
      [0, 30, 0, 0],
    ],
  ]);
});

test.each([0, 15, 70, 160])("skipping after %i steps has the same effects, at once", (steps) => {
  const watched = begin(playing(everything));
  readOn(watched);
  const world = begin(playing(everything));
  run(world, steps);
  expect(world.choices().at(-1)).toMatchObject({ id: "skip", role: "back" });
  world.step({ pick: "skip" });
  run(world, 6);
  expect([world.first(Cutscene), outcome(world)]).toEqual([undefined, outcome(watched)]);
});

test("it saves, rolls back and replays in every step", () => {
  const driver = (world) => ({ pick: world.steps % 40 ? null : "next" });
  const world = checkGame(playing(everything), { driver, steps: 340 });
  expect(notesOf(world)).toHaveLength(3);
});

test("in a game of turns, lines show whole and time is hurried", () => {
  const script = [
    walk(Hero, { x: 300, y: 0 }),
    say("Mara", "Here."),
    act(note("x")),
    wait(9),
    say("", "Later."),
  ];
  const world = begin(playing(script, { rate: "turns" }));
  const seen = [1, 2, 3, 4].map(() => {
    const shown = [world.prompt(), world.choices()[0]?.id];
    world.step({ pick: "next" });
    return shown.join();
  });
  expect(seen).toEqual(["Mara: Here.,next", ",next", "Later.,next", ","]);
  expect(world.first(Hero).x).toBe(300);
});

test("waits add up exactly", () => {
  const world = begin(playing([wait(0.5), wait(0.5)]));
  finish(world);
  expect(world.steps).toBe(60);
});

test("a walk crosses the seam", () => {
  const world = begin(playing([walk(Hero, { x: 370, y: 0 })], { space: torus(400, 300) }));
  finish(world);
  expect([world.first(Hero).x, world.steps <= 31]).toEqual([370, true]);
});

test("a fade covers the picture, and lines show over it", () => {
  const world = begin(playing([fade("out", 1, { color: "red" }), say("", "Later")]));
  run(world, 29);
  expect(sceneOf(world).hud[0]).toMatchObject({ alpha: expect.closeTo(0.5) });
  run(world, 60);
  const { hud } = sceneOf(world);
  expect(hud[0]).toMatchObject({ alpha: 1, shape: { style: { fill: "red" } } });
  expect(hud.some(({ shape }) => shape.text === "Later")).toBe(true);
});

test("skipping stops at a question, and lines that come together take turns", () => {
  const world = begin(
    playing([
      say("Mara", "Well now."),
      ask("Mara", "Tea?", [
        { label: "Cake", when: () => false },
        { label: "Yes", steps: [together(say("A", "One"), say("B", "Two"))] },
      ]),
      askText("Mara", "Name?", { maxLength: 8 }, (step, name) => note(name)(step)),
    ]),
  );
  world.step({ pick: "skip" });
  expect(readOn(world)).toEqual(["Mara: Tea?"]);
  expect(world.choices().map(({ label }) => label)).toEqual(["Yes"]);
  answer(world, "Yes");
  expect(readOn(world)).toEqual(["A: One", "B: Two", "Mara: Name?"]);
  world.step({ pick: "type\nWren" });
  expect([notesOf(world), world.first(Cutscene)]).toEqual([["Wren"], undefined]);
});

test("a script that is not a resource is refused when it is saved", () => {
  const world = begin(gameWith({}, (step) => step.add(new Cutscene(), { script: [wait(1)] })));
  expect(() => world.save()).toThrow(/script.*resources/);
});

describe("after an update, a save", () => {
  const [a, b, c, x] = ["Alpha", "Bravo", "Charlie", "Extra"].map((words) => say("", words));

  function updated(before, after) {
    const world = begin(playing(before));
    runUntil(world, () => world.prompt() === "Bravo", { driver: { pick: "next" } });
    return reload(world, playing(after));
  }

  test.each([
    ["a line is added before it", [x, a, b, c], ["Bravo", "Charlie"]],
    ["a line is added after it", [a, b, x, c], ["Bravo", "Extra", "Charlie"]],
    ["its line is reworded", [wait(1), a, say("", "Bravo!"), c], ["Bravo!", "Charlie"]],
    ["its line moves into a branch", [a, branch(() => false, [b], [x]), c], ["Bravo", "Charlie"]],
  ])("goes on when %s", (_, after, lines) => {
    expect(readOn(updated([a, b, c], after))).toEqual(lines);
  });

  test("is refused when its step has gone, or is unclear", () => {
    expect(() => updated([a, b, c], [a, c])).toThrow(/"say Bravo" has gone/);
    expect(() => updated([a, b, c], [a, b, b, c])).toThrow(/no longer be told.*named/);
    expect(readOn(updated([a, b, c], [a, named("again", b), b, c]))).toEqual(["Bravo", "Charlie"]);
  });

  test("tells steps apart by the words in their functions", () => {
    const [first, second, third] = [() => "Alpha", () => "Bravo", () => "Charlie"].map((it) =>
      say("", it),
    );
    expect(readOn(updated([first, second], [second, third]))).toEqual(["Bravo", "Charlie"]);
  });

  test("is refused when steps that ran together no longer do", () => {
    expect(() => updated([together(wait(9), b)], [wait(9), b])).toThrow(/ran together/);
  });

  test("never goes on at the wrong step, whatever is inserted", () => {
    const sorts = fc.constantFrom("wait", "act", "until");
    const script = fc.array(fc.tuple(sorts, fc.boolean()), { minLength: 2, maxLength: 9 });
    // All steps of one sort look alike to a save, which is the hardest case.
    const stepOf = (sort, at) =>
      ({ wait: wait(0.05), act: act(note(at)), until: until((it) => it.time > at / 20) })[sort];
    let loads = 0;
    const property = fc.property(script, fc.nat(12), (plan, steps) => {
      const all = plan.map(([sort], at) => stepOf(sort, `${at}`));
      const before = all.filter((_, at) => plan[at][1]);
      const world = begin(playing(before));
      run(world, steps);
      const [cursor] = world.first(Cutscene)?.cursors ?? [];
      if (!cursor) return;
      let loaded;
      try {
        loaded = reload(world, playing(all));
      } catch (error) {
        expect(error.message).toMatch(/no longer be told/);
        return;
      }
      loads++;
      expect(all[loaded.first(Cutscene).cursors[0].at]).toBe(before[cursor.at]);
    });
    fc.assert(property, { seed: 27, numRuns: 400 });
    expect(loads).toBeGreaterThan(50);
  });
});
