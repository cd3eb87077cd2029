import { bitmapFont, font, type TextStyle, text } from "@cosmic/render";
import { describe, expect, it } from "vitest";
import { KINDS, type Lab, type Picture } from "./lab.ts";
import { lettersOf, mark, sceneOf, smallScene } from "./scenes.ts";

const blocks = font("blocks.otf");
const letters = bitmapFont("letters.png", { width: 2, height: 2, characters: ["AB"] });

/** Where the ink starts and ends along a row of pixels. */
function inkAlong({ width, at }: Picture, y: number) {
  const inked = Array.from({ length: width }, (_, x) => at(x, y) > "#800000");
  return inked.includes(true) ? [inked.indexOf(true), inked.lastIndexOf(true) + 1] : [];
}

export function textTests({ paint, failureOf }: Lab) {
  describe.each(KINDS)("from %s", (kind) => {
    const rows = async (words: string, style: TextStyle, ...levels: number[]) => {
      const picture = await paint(kind, sceneOf([mark(text(words, style), 200, 100)]));
      return levels.map((y) => inkAlong(picture, y));
    };
    const style = { font: blocks, size: 40, width: 160, lineHeight: 1.5 };

    it("is wrapped by the widths of its own font", async () => {
      expect(await rows("MM iiii M MMMMM", style, 10, 40, 70, 130, 190)).toEqual([
        [135, 265],
        [],
        [180, 220],
        [120, 280],
        [180, 220],
      ]);
    });

    it("keeps its place while it is revealed", async () => {
      const hanging = { ...style, verticalAlign: "top", reveal: 6 } as const;
      expect(await rows("MMM\nMMMM\nM", hanging, 103, 108, 120, 180, 240)).toEqual([
        [],
        [140, 260],
        [140, 260],
        [120, 200],
        [],
      ]);
    });

    it("has several lines in the built-in face", async () => {
      const [first, second] = await rows(
        "████ ██",
        { size: 20, width: 60, align: "left" },
        87,
        112,
      );
      expect([first![1]! - 200, second![1]! - 200].map((width) => Math.round(width / 12))).toEqual([
        4, 2,
      ]);
    });

    it("is cut from a bitmap font, tinted and wrapped", async () => {
      const shape = text("AB ba", {
        font: letters,
        fill: "#0ff",
        align: "left",
        verticalAlign: "top",
        width: 6,
        reveal: 4,
      });
      const picture = await paint(kind, smallScene([mark(shape, 0, 0, { scale: 10 })]));
      expect(lettersOf(picture, 10)).toBe("cc.c/c..c/.c/.c");
    });
  });

  it("names a font that cannot be loaded, with the cause", async () => {
    expect(await failureOf(font("missing.woff2"))).toBe(
      "Cannot load missing.woff2: the server answered 404",
    );
    expect(await failureOf(font("panel.png"))).toBe(
      "Cannot load panel.png: it is missing, or is not a font",
    );
    expect(
      await failureOf(bitmapFont("missing.png", { width: 1, height: 1, characters: ["A"] })),
    ).toMatch(/^Cannot load missing.png/);
  });
}
