import { KeyValueReader, parseDecimal, parseInteger, writeKeyValues } from "@cosmic/state";
import { expect, test } from "vitest";

function read(text: string) {
  const reader = new KeyValueReader(text);
  const lives = reader.read("lives", parseInteger);
  const home = reader.readOneOf(["planet", "moon"], (value) => value);
  reader.end();
  return { lives, home };
}

test.each([
  "lives 3\nmoon 1,2\n",
  "lives 3\r\nmoon 1,2",
  "lives 3\rmoon 1,2\r",
  "\uFEFF\n  LIVES \t 3 \n\n\nMoon\u00a01 , 2\n\n",
])("%j reads as a clean file does", (text) => {
  expect(read(text)).toEqual({ lives: 3, home: { key: "moon", value: "1,2" } });
});

test.each([
  ["", "game state incomplete"],
  ["lives 3\n\n", "game state incomplete"],
  ["\r\n\r\nlives\r\n", "expecting a key and value in line 3"],
  ["deaths 3 4", "expecting a key and value in line 1"],
  ["Deaths three", "unexpected key: Deaths in line 1"],
  ["lives three\nsun", "invalid data type in line 1"],
  ["lives 3\nmoon 1\n\nmoon 2", "unexpected key: moon in line 4"],
  ["l\0i\0v\0e\0s\0", "expecting UTF-8 text, not UTF-16 or binary data, in line 1"],
])("%j is refused: %s", (text, message) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ name: "StateError", message }));
});

test("a huge key that holds escape codes still gives a short, harmless message with its line", () => {
  expect(() => read(`\x1b[2J${"k".repeat(1e6)} 1`)).toThrow(/^unexpected key: +\[2Jk+… in line 1$/);
});

test("numbers are plain decimals", () => {
  expect(["7", "+7", "-007", "-0"].map(parseInteger)).toEqual([7, 7, -7, 0]);
  expect(["7.", ".5", "-1.5E2"].map(parseDecimal)).toEqual([7, 0.5, -150]);
  for (const text of ["", "1.0", "1e3", "0x10", "9007199254740993"]) {
    expect(parseInteger(text)).toBeUndefined();
  }
  for (const text of ["", ".", "Infinity", "NaN", "1e999", "0x10"]) {
    expect(parseDecimal(text)).toBeUndefined();
  }
});

test("the writer writes only what would read back", () => {
  expect(
    writeKeyValues([
      ["lives", 3],
      ["moon", "1,2"],
    ]),
  ).toBe("lives 3\nmoon 1,2\n");
  expect(() =>
    writeKeyValues([
      ["lives", 3],
      ["moon", "a\nb"],
    ]),
  ).toThrow("line 2");
});
