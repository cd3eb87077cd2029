import { expect, test } from "vitest";
import { StateError } from "../src/index.ts";
import { readSave } from "../src/internal.ts";

test.each([
  ["setup", ["waves", 2, "size"], "setup.waves[2].size: missing"],
  ["flyers[3] (Rock)", [], "flyers[3] (Rock): missing"],
  ["", ["flyers", 0, "id"], "flyers[0].id: missing"],
])("an error at %j under %j names its path", (place, keys, message) => {
  expect(StateError.at(place, keys, "missing").message).toBe(message);
});

test("a fault in a file's own fields is named from the top", () => {
  const header = { format: "cosmic-save", formatVersion: 1, game: "rocks", version: 1 };
  expect(() => readSave({ name: "rocks", version: 1 }, JSON.stringify(header))).toThrow(/^seed: /);
});
