import { World } from "@cosmic/core";
import { arrange, checkGame } from "@cosmic/core/testing";
import { Ink, InkDialogue, inkStory } from "@cosmic/story/ink";
import { Compiler } from "inkjs/full";
import { describe, expect, test } from "vitest";
import { answer, begin, Diary, gameWith, note, readOn, reload } from "./support.ts";

const SOURCE = `VAR gold = 3
VAR hero = "you"
LIST mood = (calm), cross
EXTERNAL give(item)
=== mara
Mara: Hello, {hero}. # wave
{It is early.|You again.|Still here?}
-> weather ->
Mara: What will it be?
- (top)
* [Buy a lamp] 
  ~ gold -= 2
  ~ give("lamp")
  Mara: It burns well.
  {gold > 0: She counts the coins.}
  Mara: Mind the wick.
  -> top
* Any news?
  Mara: None at all.
  -> top
+ [Goodbye] -> END
=== weather
The wind rises.
Rain follows.
->->
=== dice
{RANDOM(1, 1000000)} {~a|b|c|d}
-> END
`;

const compile = (source) => new Compiler(source).Compile().ToJson();

function telling(source = SOURCE, knot = "mara") {
  const story = inkStory(compile(source), {
    actions: { give: (step, item) => note(`${item} ${step.first(Ink).get("gold")}`)(step) },
    queries: { notes: (census) => census.first(Diary).notes.length },
  });
  return gameWith({ story }, (step) => {
    step.add(new Ink(), { story }).set("hero", "Wren");
    step.add(new InkDialogue(), { knot });
  });
}

const labelsOf = (world) => world.choices().map(({ label }) => label);

function talkAgain(world) {
  arrange(world, (step) => step.add(new InkDialogue(), { knot: "mara" }));
  return readOn(world);
}

test("a story is told, with its variables and functions in reach of the rules", () => {
  const world = begin(telling());
  const ink = world.first(Ink);
  expect(ink.line).toMatchObject({ speaker: "Mara", text: "Hello, Wren.", tags: ["wave"] });
  expect(readOn(world)).toHaveLength(5);
  answer(world, "Buy a lamp");
  expect(readOn(world)).toHaveLength(3);
  expect([ink.get("gold"), ink.get("mood"), world.first(Diary).notes]).toEqual([
    1,
    "calm",
    ["lamp 1"],
  ]);
  expect(labelsOf(world)).toEqual(["Any news?", "Goodbye"]);
  answer(world, "Goodbye");
  expect(world.first(InkDialogue)).toBeUndefined();
  expect(talkAgain(world)[1]).toBe("You again.");
});

test("a question stays on show with answers that come after a call to the game", () => {
  const world = begin(
    telling(
      'VAR hero = ""\nVAR gold = 0\nEXTERNAL give(x)\n=== mara\nWell?\n~ give("map")\n+ Yes -> END',
    ),
  );
  expect([readOn(world), labelsOf(world)]).toEqual([["Well?", "Well?"], ["Yes"]]);
});

test("answers that depend on a query come with their question, and may quote it", () => {
  const source =
    'VAR hero = ""\nEXTERNAL notes()\n=== mara\nWell?\n+ {not notes()} [I have {notes()}] -> END';
  const world = begin(telling(source));
  expect([readOn(world), labelsOf(world)]).toEqual([["Well?"], ["I have 0"]]);
});

test("it saves, rolls back and replays in every step", () => {
  const driver = (world) => ({ pick: world.choices()[0]?.id ?? null });
  expect(() => checkGame(telling(), { driver })).toThrow(/The package inkjs called it/);
  const world = checkGame(telling(), { driver, steps: 30, trusts: ["inkjs"] });
  expect([world.first(InkDialogue), world.first(Diary).notes]).toEqual([undefined, ["lamp 1"]]);
});

test("its chance comes from the world's seed", () => {
  const roll = (seed) => readOn(World.start(telling(SOURCE, "dice"), { seed }));
  expect(roll(1)).toEqual(roll(1));
  expect(roll(1)).not.toEqual(roll(2));
});

test("mistakes are named", () => {
  expect(() => begin(telling(SOURCE, "marra"))).toThrow(/no knot called "marra"/);
  expect(() => begin(telling()).first(Ink).get("golf")).toThrow(/no variable called "golf"/);
  expect(() => inkStory(SOURCE)).toThrow(/Export to JSON/);
  expect(() => inkStory(compile("Hi").replace("^Hi", "Hi"))).toThrow(/"Hi".*Export to JSON/);
  expect(() => inkStory(compile(SOURCE))).toThrow(/give/);
});

test("JSON with a byte order mark, or already parsed, is the same story", () => {
  const json = compile("Hello");
  const forms = [json, `\ufeff${json}\r\n`, JSON.parse(json)];
  expect(new Set(forms.map((form) => inkStory(form).fingerprint)).size).toBe(1);
});

describe("after an update, a save", () => {
  /** The rest of the conversation, taking the first answer each time. */
  function rest(world, each = (_) => {}) {
    const lines = [];
    while (world.first(InkDialogue)) {
      if (world.first(InkDialogue).isTyping(world)) world.step({ pick: "next" });
      each(world.clone());
      lines.push(world.prompt());
      world.step({ pick: world.choices()[0].id });
    }
    return lines;
  }

  const moments = [];
  const whole = rest(begin(telling()), (world) => moments.push(world));
  const lines = SOURCE.split("\n");
  const places = [...lines.keys()].slice(5, lines.indexOf("=== dice"));

  test.each([
    ["A dog barks.", 1],
    ["A {&dog|fox} barks.", 3],
    ["~ mood = cross", 4],
  ])("goes on at the same line wherever %s is inserted", (addition, stride) => {
    const isOld = (line) => line && !line.includes("barks");
    for (const place of places.filter((it) => it % stride === 0)) {
      const game = telling(lines.toSpliced(place, 0, addition).join("\n"));
      for (const [at, world] of moments.entries()) {
        const found = rest(reload(world, game)).filter(isOld);
        expect(found, `line ${place}, moment ${at}`).toEqual(whole.slice(at).filter(isOld));
      }
    }
  });

  test("shows a line that has been added just after its own", () => {
    const game = telling(SOURCE.replace("Rain follows.", "Leaves fly.\nRain follows."));
    expect(rest(reload(moments[2], game)).slice(0, 2)).toEqual(["The wind rises.", "Leaves fly."]);
  });

  test.each([
    ["* [Buy a lamp]", "* [Sing] -> top\n* [Buy a lamp]", ["Sing", "Any news?", "Goodbye"]],
    ["* [Buy a lamp]", "* [Sing] -> top\n* [Buy the lamp]", ["Sing", "Any news?", "Goodbye"]],
    ["* [Buy a lamp]", "* [Sell fish]", ["Sell fish", "Any news?", "Goodbye"]],
  ])("knows which choices were taken when %s becomes %s", (from, to, offered) => {
    const before = begin(telling());
    for (const label of ["Buy a lamp", "Goodbye"]) readOn(before) && answer(before, label);
    const world = reload(before, telling(SOURCE.replace(from, to)));
    expect(talkAgain(world)[1]).toBe("You again.");
    expect([labelsOf(world), world.first(Ink).get("gold")]).toEqual([offered, 1]);
  });

  test("takes the answer that was picked, though another has been put before it", () => {
    const game = telling(SOURCE.replace("* [Buy a lamp]", "* [Sing] La. -> top\n* [Buy a lamp]"));
    const world = reload(moments[4], game);
    answer(world, "Any news?");
    expect(readOn(world)).toEqual(["Any news?", "Mara: None at all."]);
  });

  test("follows a knot that has been renamed", () => {
    const game = telling(SOURCE.replace("=== mara", "=== shop"));
    for (const [at, world] of moments.entries()) {
      expect(rest(reload(world, game)), `moment ${at}`).toEqual(whole.slice(at));
    }
    const world = reload(moments.at(-1), game);
    answer(world, "Goodbye");
    arrange(world, (step) => step.add(new InkDialogue(), { knot: "shop" }));
    expect([readOn(world)[1], labelsOf(world)]).toEqual(["You again.", ["Goodbye"]]);
  });

  test("keeps a variable whose first value has changed, and is refused if one is renamed", () => {
    const goldAfter = (source) => reload(moments[0], telling(source)).first(Ink).get("gold");
    expect(goldAfter(SOURCE.replace("gold = 3", "gold = 9\nVAR age = 1"))).toBe(3);
    expect(() => goldAfter(SOURCE.replaceAll("gold", "coins"))).toThrow(/"gold" has gone.*"coins"/);
  });

  test("is refused when its line has gone", () => {
    const game = telling(SOURCE.replace("The wind rises.\n", ""));
    expect(() => reload(moments[2], game)).toThrow(
      /"The wind rises\." in the knot "weather" has gone/,
    );
  });
});
