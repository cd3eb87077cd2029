import { bitmapFont, font, glyphsOf, linesOf, text } from "@cosmic/render";
import { extentOf } from "@cosmic/render/internal";
import { toSvg } from "@cosmic/render/svg";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mark, sceneOf } from "./support/scenes.ts";
import { screenOf } from "./support/screen.ts";

/** At size 10, a character of the built-in face is 6 wide. */
const wrapped = (words, columns, style = {}) =>
  linesOf(text(words, { size: 10, width: 6 * columns, ...style }));

describe("lines", () => {
  it.each([
    ["one two three", 7, ["one two", "three"]],
    ["one   two", 4, ["one", "two"]],
    ["a\n\n  b\r\nc\rd\n", 9, ["a", "", "  b", "c", "d", ""]],
    ["a enormously b", 4, ["a", "enor", "mous", "ly b"]],
    ["well-kept -5", 6, ["well-", "kept", "-5"]],
    ["ab   ", 2, ["ab"]],
    ["ab cd\u00a0e", 5, ["ab", "cd\u00a0e"]],
    ["月の洞窟。へ", 6, ["月の洞", "窟。へ"]],
    ["e\u0301e\u0301🚀", 2, ["e\u0301e\u0301", "🚀"]],
    ["ab", 0, ["a", "b"]],
    ["", 5, [""]],
  ])("of %j in %d columns", (words, columns, expected) => {
    expect(wrapped(words, columns).map((line) => line.text)).toEqual(expected);
  });

  it.each([
    "村長は「北の洞窟へ行け。」と言った。剣（銅）を持って『門』を出よう。",
    "他说：“快走！”然后打开了《地图》，向北走去。",
  ])("never begin with a closing mark or end with an opening one, in %s", async (words) => {
    const isWrong = (line) => /^[」』）》”。、，！]|[「『（《“]$/.test(line.trim());
    for (let columns = 12; columns < 32; columns += 2) {
      const lines = wrapped(words, columns).map((line) => line.text);
      expect([lines.join(""), lines.filter(isWrong)]).toEqual([words, []]);
      const screen = screenOf({ columns, rows: 30 });
      await screen.show(sceneOf([]), { footer: [words] });
      expect(screen.text()).toContain(words.slice(0, 2));
      expect(screen.lines().filter(isWrong)).toEqual([]);
    }
  });

  it.each(["👩‍👩‍👧", "🇯🇵", "👍🏽", "e\u0323\u0302", "\u1112\u1161\u11ab", "कि"])(
    "never cut %s, when wrapped or revealed",
    (character) => {
      const words = character.repeat(3);
      expect(wrapped(words, 1).map((line) => line.text)).toEqual(Array(3).fill(character));
      for (let reveal = 0; reveal <= words.length; reveal++) {
        const whole = Math.floor(reveal / character.length);
        expect(wrapped(words, 99, { reveal })[0].shown).toBe(character.repeat(whole));
      }
    },
  );

  it("in Hebrew end on the left in a terminal, and are revealed from the right", async () => {
    const screen = screenOf();
    const shown = async (reveal) => {
      await screen.show(sceneOf([mark(text("שלום 12.", { size: 3, reveal }), 80, 2)]));
      return screen.lines()[0].slice(36);
    };
    const backwards = (word) => [...word].reverse().join("");
    expect(await shown(99)).toBe(`.12 ${backwards("שלום")}`);
    expect(await shown(2)).toBe(`      ${backwards("של")}`);
  });

  it("hang from the origin, stand on it or are centred", () => {
    const levels = (verticalAlign) =>
      wrapped("a b", 1, { verticalAlign, lineHeight: 2 }).map(({ y }) => y);
    expect(["top", "middle", "bottom"].map(levels)).toEqual([
      [5, 25],
      [-10, 10],
      [-25, -5],
    ]);
  });

  it("are revealed by whole characters", () => {
    const shown = (reveal) =>
      wrapped("ab 🚀c", 3, { reveal })
        .map((line) => line.shown)
        .join("|");
    expect([-1, 1.9, 4, 5, 99].map(shown)).toEqual(["|", "a|", "ab|", "ab|🚀", "ab|🚀c"]);
  });

  it("lose no letter, fit their width, and stay within the text's extent", () => {
    const words = fc.string({ unit: fc.constantFrom(..."aab  -\n"), maxLength: 60, size: "max" });
    fc.assert(
      fc.property(words, fc.integer({ min: 1, max: 12 }), (words, columns) => {
        const shape = text(words, {
          size: 10,
          width: 6 * columns,
          align: "left",
          verticalAlign: "top",
        });
        const lines = linesOf(shape);
        expect(
          lines
            .map((line) => line.text)
            .join("")
            .replace(/ /g, ""),
        ).toBe(words.replace(/\s/g, ""));
        for (const { text, y } of lines) {
          expect(text.length).toBeLessThanOrEqual(columns);
          expect(Math.hypot(6 * text.length, y + 5)).toBeLessThanOrEqual(extentOf(shape) + 1e-9);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("are wrapped by cells in a terminal, and keep their columns while revealed", async () => {
    const screen = screenOf();
    const speech = (reveal) =>
      text("The caves go on a long way down", { size: 3, width: 30, verticalAlign: "top", reveal });
    await screen.show(sceneOf([mark(speech(99), 80, 0)]));
    const whole = screen.lines().slice(0, 3);
    expect(whole.map((line) => line.trim())).toEqual(["The caves go on", "a long way down", ""]);
    await screen.show(sceneOf([mark(speech(22), 80, 0)]));
    expect(screen.lines().slice(0, 2)).toEqual([whole[0], whole[1]!.replace(" way down", "")]);
  });
});

describe("a bitmap font", () => {
  const tags = [
    'info face="Two words" size=-8 padding=0,0,0,0',
    "common lineHeight=10 base=8 scaleW=16 scaleH=8 pages=1",
    'page id=0 file="char id=9.png"',
    "chars count=3",
    "char id=65 x=0 y=0 width=5 height=8 xoffset=0 yoffset=1 xadvance=6 page=0",
    'char id=86   x=8 y=0 width=5 height=7 xoffset=1 yoffset=2 xadvance=7 page=0 letter="V"',
    "char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0",
    "kerning first=65 second=86 amount=-2",
  ];
  const plain = tags.join("\n");
  const face = bitmapFont("face.png", plain);

  it("is the same from BMFont's text, XML and JSON", () => {
    const xml = tags.map((tag) => `<${tag.replace(/=(-?[\d,]+)(?= |$)/g, '="$1"')}/>`).join("");
    const char = (id, x, width, height, xoffset, yoffset, xadvance) => ({
      id,
      x,
      y: 0,
      width,
      height,
      xoffset,
      yoffset,
      xadvance,
    });
    const json = {
      info: { size: 8 },
      common: { lineHeight: 10, scaleW: 16, scaleH: 8 },
      chars: [char(65, 0, 5, 8, 0, 1, 6), char(86, 8, 5, 7, 1, 2, 7), char(32, 0, 0, 0, 0, 0, 3)],
      kernings: [{ first: 65, second: 86, amount: -2 }],
    };
    const forms = [
      `\ufeff${tags.join("\r\n\r\n")}`,
      `<?xml version="1.0"?><font>${xml}</font>`,
      json,
      JSON.stringify(json),
    ];
    for (const form of forms) expect(bitmapFont("face.png", form)).toEqual(face);
  });

  it("is set with its offsets, advances and kerning, at any size", () => {
    const { quads } = glyphsOf(text("AV a", { font: face, size: 16, align: "left" }), face);
    expect(quads!.map(({ x, y, width }) => [x, y, width])).toEqual([
      [0, -8, 10],
      [10, -6, 10],
      [28, -8, 10],
    ]);
  });

  it("leaves the characters that it lacks to the built-in face, at its own size", () => {
    const svg = toSvg(sceneOf([mark(text("A日本Vë", { font: face, align: "left" }), 0, 0)]));
    const fallbacks = [
      ...svg.matchAll(/translate\(([\d.]+) 0\)"><text[^>]*font-size="8"[^>]*>(.+?)</g),
    ];
    // "A" takes 6, each wide character two cells of 4.8, and "V" takes 7.
    expect(fallbacks.map(([, x, words]) => [Number(x), words])).toEqual([
      [6, "日本"],
      [32.2, "ë"],
    ]);
  });

  it.each([
    ["face.fnt", 'expected BMFont\'s text, found no "common" line in it'],
    ["BMF\x03", "expected BMFont's text, XML or JSON, found its binary form"],
    [tags.slice(0, 5).join("\n"), "expected 3 characters, found 1"],
    [plain.replace("xadvance=7", "xadvance="), 'chars[1].xadvance: expected number, found ""'],
    [
      plain.replace("page=0", "page=1"),
      "chars[0].page: expected a picture for page 1, found 1 in all",
    ],
    [{ characters: "AB", width: 8, height: 8 }, 'characters: expected Array, found "AB"'],
    [undefined, "it is missing"],
  ])("names the fault in %j", (data, message) => {
    expect(() => bitmapFont("face.png", data)).toThrow(`The font of face.png: ${message}`);
  });
});

it("embeds a web font in an SVG once, and keeps its address and its words as text", () => {
  const nasty = '"}</style><script>&';
  const asked: string[] = [];
  const marks = [{}, { width: 50 }].map((style) =>
    mark(text(nasty, { font: font("a.woff2"), ...style }), 0, 0),
  );
  const svg = toSvg(sceneOf(marks), { embed: (url) => `${asked.push(url) && nasty}` });
  expect(asked).toEqual(["a.woff2"]);
  expect(svg.match(/@font-face/g)).toHaveLength(1);
  expect(svg).toContain("url(&#34;%22}&#60;/style");
  expect(svg).not.toContain("<script");
});
