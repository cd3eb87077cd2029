import {
  blended,
  box,
  circle,
  clipped,
  darkness,
  filtered,
  flash,
  image,
  line,
  sprite,
  spriteBatch,
  text,
} from "@cosmic/render";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mark, sceneOf } from "./support/scenes.ts";
import { screenOf } from "./support/screen.ts";

const BRAILLE = /[\u2801-\u28ff]/g;
const rule = (length: number, stroke = "#0ff") =>
  line(
    [
      { x: 0, y: 0 },
      { x: length, y: 0 },
    ],
    { stroke, lineWidth: 1 },
  );

async function shown(...[scene, captions]: Parameters<ReturnType<typeof screenOf>["show"]>) {
  const screen = screenOf();
  await screen.show(scene, captions);
  return screen;
}

describe("the terminal's picture", () => {
  it("has lines in braille, in their colour", async () => {
    const screen = await shown(sceneOf([mark(rule(7), 4, 4), mark(rule(7), 20, 4, { angle: 90 })]));
    expect(screen.lines().slice(0, 3)).toEqual(["", "  ⠉⠉⠉⠉    ⡇", "          ⡇"]);
    expect(screen.cell(2, 1).getFgColor()).toBe(0x00ffff);
  });

  it("has areas as backgrounds, with a disc on a white area in its own colour", async () => {
    const area = mark(box(80, 48, { fill: "white" }), 40, 24);
    const screen = await shown(sceneOf([area, mark(circle(8, { fill: "red" }), 40, 24)]));
    const backgrounds = [screen.cell(2, 2), screen.cell(20, 6), screen.cell(60, 6)];
    expect(backgrounds.map((cell) => cell.getBgColor())).toEqual([0xffffff, 0xff0000, 0]);
    expect(screen.text()).not.toMatch(BRAILLE);
  });

  it("shows the smallest thing as a dot, and a sprite as its stand-in", async () => {
    const coin = image("coin.png", { width: 16, height: 16, standIn: "gold" });
    const screen = await shown(
      sceneOf([mark(circle(0.01, { fill: "#fff" }), 0.5, 0.5), mark(sprite(coin), 40, 24)]),
    );
    expect(screen.lines()[0]).toBe("⠁");
    expect(screen.cell(20, 6).getBgColor()).toBe(0xffd700);
  });

  it("lets each sprite of one sheet have its own stand-in", async () => {
    const bricks = image("bricks.png", { width: 16, height: 16, standIn: "gold" });
    const screen = await shown(sceneOf([mark(sprite(bricks, { standIn: "red" }), 40, 24)]));
    expect(screen.cell(20, 6).getBgColor()).toBe(0xff0000);
  });

  it("is plain under darkness, a flash, a blend or a filter, and keeps to a clip", async () => {
    const written = (...marks) => screenOf().show(sceneOf(marks));
    const under = ({ effect }, stencil = []) => ({ effect: { effect, stencil, outer: undefined } });
    const plain = await written(mark(rule(80), 0, 8));
    const night = darkness();
    expect(await written(mark(rule(80), 0, 8), mark(night.drawing, 0, 0, under(night)))).toBe(
      plain,
    );
    for (const group of [flash([]), blended([], "multiply"), filtered([], "glow")]) {
      expect(await written(mark(rule(80), 0, 8, under(group)))).toBe(plain);
    }
    const clip = under(clipped([], { x: 0, y: 0, width: 40, height: 40 }), [
      mark(box(40, 40), 20, 20),
    ]);
    expect((await written(mark(rule(80), 0, 8, clip))).match(BRAILLE)).toHaveLength(20);
  });

  it("is clipped to the field, however far a line runs", async () => {
    const field = { x: 20, y: 0, width: 20, height: 96 };
    const screen = await shown(sceneOf([mark(rule(2e12), -1e12, 0)], { field }));
    expect(screen.lines()[0]).toBe(" ".repeat(10) + "⠉".repeat(10));
  });

  it("is twice as wide when the scene is too narrow to read", async () => {
    const field = { x: 0, y: 0, width: 20, height: 96 };
    const screen = await shown(sceneOf([mark(rule(30), -5, 0)], { width: 20, field }));
    expect(screen.lines()[0]).toBe(" ".repeat(30) + "⠉".repeat(20));
  });

  it("hides lines and words under a panel", async () => {
    const panel = mark(box(100, 40, { fill: "#000" }), 80, 48);
    const marks = [mark(rule(20), 70, 40), mark(text("under"), 80, 56)];
    const screen = await shown(sceneOf(marks, { hud: [panel, mark(text("over"), 80, 48)] }));
    expect(screen.text().trim()).toBe("over");
  });

  it.each([
    [8, 51],
    [4, 14],
  ])("takes the nearest colour where there are %d bits of it", async (colorDepth, cyan) => {
    const screen = screenOf({ colorDepth });
    await screen.show(sceneOf([mark(rule(7), 4, 4)]));
    expect([screen.cell(2, 1).isFgPalette(), screen.cell(2, 1).getFgColor()]).toEqual([true, cyan]);
  });

  it("sets no colour where there is none, and shows an area by its edge", async () => {
    const screen = screenOf({ colorDepth: 1 });
    const output = await screen.show(sceneOf([mark(box(8, 6, { fill: "red" }), 6, 4)]), {
      footer: ["Help"],
    });
    expect(screen.lines().slice(0, 2)).toEqual(["  ⡎⠉⠉⠉⡇", "  ⠧⠤⠤⠤⠇"]);
    expect(new Set(output.match(/\[[\d;]*m/g))).toEqual(new Set(["[22m", "[0m"]));
  });
});

describe("from frame to frame", () => {
  it("only the cells that changed are written", async () => {
    const screen = screenOf();
    const scene = (x: number) => sceneOf([mark(circle(40), 80, 48), mark(rule(0), x, 0)]);
    await screen.show(scene(0));
    expect(await screen.show(scene(0))).toBe("");
    expect((await screen.show(scene(10))).match(BRAILLE)).toEqual(["⠁"]);
  });

  it("the screen is always what painting afresh would give", async () => {
    const shape = fc.constantFrom(
      circle(9),
      box(20, 12, { fill: "teal" }),
      text("宇宙船"),
      text("ab"),
    );
    const marks = fc.array(fc.tuple(shape, fc.nat(160), fc.nat(96)), { maxLength: 12 });
    const scene = marks.map((all) => sceneOf(all.map((each) => mark(...each))));
    await fc.assert(
      fc.asyncProperty(scene, scene, async (before, after) => {
        const [patched, fresh] = [
          screenOf({ columns: 20, rows: 6 }),
          screenOf({ columns: 20, rows: 6 }),
        ];
        await patched.show(before);
        await patched.show(after);
        await fresh.show(after);
        expect(patched.text()).toBe(fresh.text());
      }),
      { seed: 1 },
    );
  });

  it.each([
    [40, 10],
    [200, 60],
    [2, 1],
  ])("it follows a resize to %d by %d", async (columns, rows) => {
    const scene = sceneOf([mark(circle(40), 80, 48), mark(text("Hello there"), 80, 48)]);
    const [resized, fresh] = [await shown(scene), screenOf({ columns, rows })];
    resized.resize(columns, rows);
    await resized.show(scene);
    await fresh.show(scene);
    expect(resized.text()).toBe(fresh.text());
  });
});

describe("text in a terminal", () => {
  const small = (words: string, x: number, y: number) =>
    mark(text(words, { size: 1, align: "left" }), x, y);

  it("is spread along its row when it is wider than the scene allowed for", async () => {
    const screen = await shown(
      sceneOf([small("Score 1200", 0, 2), small("Fuel 35", 8, 2), small("Ships 3", 158, 2)]),
    );
    expect(screen.lines()[0]).toMatch(/^Score 1200 Fuel 35 +Ships 3$/);
  });

  it.each([1, 92])("gets a row for each of several close lines, from y = %d", async (y) => {
    const screen = await shown(
      sceneOf(["one", "two", "three"].map((words, index) => small(words, 0, y + index))),
    );
    expect(screen.text().trim()).toBe("one\ntwo\nthree");
  });

  it("is wrapped when it is wider than the terminal", async () => {
    const screen = screenOf({ columns: 20 });
    await screen.show(sceneOf([small("The quick brown fox jumps over the lazy dog", 0, 48)]));
    expect(screen.text().trim()).toBe("The quick brown fox\njumps over the lazy\ndog");
  });

  it("is written once when it is drawn twice for a shadow", async () => {
    const screen = await shown(
      sceneOf([mark(text("WIN"), 81.2, 48.2), mark(text("WIN"), 80.9, 47.9)]),
    );
    expect(screen.text().trim()).toBe("WIN");
  });

  it("never carries a control character out", async () => {
    const nasty = "a\x1b]0;title\x07\x9b2J\r\n\u202e\x7f\0z";
    const output = await screenOf().show(sceneOf([mark(text(nasty), 80, 8)]), {
      footer: [nasty],
      dialog: { title: nasty, lines: [nasty] },
    });
    // biome-ignore lint/suspicious/noControlCharactersInRegex: the renderer's own sequences.
    const rest = output.replace(/\x1b\[(\d+;\d+H|[\d;]+m|\?2026[hl])/g, "");
    expect(rest).not.toMatch(/[\p{Cc}\u202e]/u);
    // The scene's text breaks at the line end, which in a caption is only blank.
    expect(rest.split("a]0;title2J")).toHaveLength(5);
    expect(rest.split("a]0;title2J  z")).toHaveLength(4);
  });

  it("frames a dialog, and keeps the footer clear of the picture", async () => {
    const everywhere = mark(circle(47.9), 80, 48);
    const screen = await shown(sceneOf([everywhere]), {
      footer: ["Q quit"],
      dialog: { title: "Paused", lines: ["Go on"] },
    });
    expect(screen.text()).toMatch(/╭─{10}╮.*\n.*│ {2}Paused {2}│/);
    expect(screen.lines()[22]).toMatch(BRAILLE);
    expect(screen.lines()[23]!.trim()).toBe("Q quit");
  });
});

it("shows a batch's tiles, however small, as areas of their tinted stand-ins", async () => {
  const tiles = image("tiles.png", { width: 2, height: 2, standIn: "#f00" });
  const cells = Array.from({ length: 6 }, (_, at) => ({
    image: tiles,
    x: 2 * (at % 3),
    y: 2 * Math.floor(at / 3),
    standIn: [undefined, "transparent", "#0ff"][at % 3],
    tint: "#f0f",
  }));
  const screen = screenOf();
  await screen.show(sceneOf([mark(spriteBatch(cells), 0, 0)]));
  expect([0, 1, 2].map((column) => screen.cell(column, 0).getBgColor())).toEqual([
    0xff0000, 0, 0xff,
  ]);
});
