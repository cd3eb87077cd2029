import { sceneOf, soundEvent, synth } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import { Dialogue } from "@cosmic/story";
import { expect, test } from "vitest";
import { answer, begin, Diary, gameWith, Hero, reload } from "./support.ts";

const voice = synth({ wave: "square", from: 300, seconds: 0.03 });

class Chat extends Dialogue {
  style() {
    return { lettersPerSecond: 30, voice, tags: { gold: { fill: "gold" } } };
  }

  onReply(step, { index, text }) {
    step.first(Diary).notes.push(`${index} ${text}`);
  }
}

const chat = (lines) =>
  begin(gameWith({}, (step) => step.add(new Chat(), { lines }), { kinds: { Hero, Diary, Chat } }));

test("a line is typed with a voice while the world waits, and goes on from mid-word", () => {
  const first = chat([{ speaker: "Mara", text: "Take the <gold>old key</gold> with you." }]);
  first.first(Hero).vx = 60;
  expect(run(first, 19).filter(soundEvent.is)).toHaveLength(2);
  const world = reload(first);
  const words = sceneOf(world).hud.find(({ shape }) => shape.text?.startsWith("Take")).shape;
  expect([words.text, words.style.reveal]).toEqual(["Take the old key with you.", 10]);
  expect([world.prompt(), world.first(Hero).x]).toEqual(["Mara: Take the old key with you.", 0]);
});

test("one press shows the whole line, and the next goes on", () => {
  const world = chat([{ text: "One" }, { text: "Two" }]);
  expect(world.choices()).toMatchObject([{ id: "next", role: "next" }]);
  const seen = [1, 2, 3, 4].map(() => world.step({ pick: "next" }) && world.prompt());
  expect(seen).toEqual(["One", "Two", "Two", ""]);
  expect(world.first(Chat)).toBeUndefined();
});

test("answers are offered once the question shows, and each has a hotspot on the screen", () => {
  const answers = ["Tea", "Tea", "next"];
  const world = chat([
    { text: "Which?", answers },
    { text: "Name?", entry: { maxLength: 4 } },
  ]);
  expect(sceneOf(world).hotspots ?? []).toEqual([]);
  world.step({ pick: "next" });
  const { hotspots } = sceneOf(world);
  expect(hotspots.map(({ id }) => id)).toEqual(world.choices().map(({ id }) => id));
  expect(hotspots.every(({ y, height }) => y > 100 && y + height < 300)).toBe(true);
  world.step({ pick: world.choices()[1].id });
  world.step({ pick: "next" });
  world.step({ pick: "type\nWrenna" });
  expect(world.first(Diary).notes).toEqual(["1 Tea", "-1 Wren"]);
});

test("a long list of answers stays on the screen", () => {
  const answers = Array.from({ length: 30 }, (_, at) => `Ware ${at}`);
  const world = chat([{ text: "Buy?", answers }]);
  world.step({ pick: "next" });
  expect(Math.min(...sceneOf(world).hotspots.map(({ y }) => y))).toBeGreaterThan(0);
  answer(world, "Ware 29");
  expect(world.first(Diary).notes).toEqual(["29 Ware 29"]);
});
