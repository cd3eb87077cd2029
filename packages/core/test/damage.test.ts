import { loadWorld, Playback, Recorder, StateError, World } from "@cosmic/core";
import { run } from "@cosmic/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { meteors, pilot } from "./meteors.ts";

const world = World.start(meteors, { seed: 2 });
run(world, 30, pilot);
const save = world.save();
const recorder = new Recorder(world);
for (let n = 0; n < 130; n++) recorder.step(pilot(world));

/** Each place in some JSON, as its holder and its key. */
function places(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]);
}

const oddValues = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, -1, 0.5, 1e300, "", [], {}, { $: "Vector" }, { $: "-Infinity" }),
);

const damages = {
  "one value replaced": (text) =>
    fc.tuple(fc.nat(), oddValues).map(([pick, value]) => {
      const file = JSON.parse(text);
      const all = places(file);
      const [holder, key] = all[pick % all.length];
      holder[key] = value;
      return JSON.stringify(file);
    }),
  "a few characters replaced": (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(5), fc.string({ maxLength: 3 }))
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut)),
};

const readers = [
  ["save", save, (text) => loadWorld(meteors, text)],
  [
    "replay",
    recorder.save(),
    (text) => {
      const playback = new Playback(meteors, text);
      playback.seek(playback.firstStep + 130);
      return playback.world;
    },
  ],
];

describe.each(readers)("a %s either opens whole or is refused in one line", (_, text, open) => {
  test.each(Object.keys(damages))("with %s", (damage) => {
    let refused = 0;
    fc.assert(
      fc.property(damages[damage](text), (damaged) => {
        let opened;
        try {
          opened = open(damaged);
        } catch (error) {
          refused++;
          expect(error).toBeInstanceOf(StateError);
          expect(error.message).toMatch(/^.{5,401}$/);
          return;
        }
        expect(loadWorld(meteors, opened.save()).hash()).toBe(opened.hash());
      }),
      { seed: 5, numRuns: 600 },
    );
    expect(refused).toBeGreaterThan(300);
  });
});
