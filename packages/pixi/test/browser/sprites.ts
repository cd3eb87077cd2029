import {
  atlas,
  box,
  image,
  type Mark,
  nineSlice,
  type Shape,
  sprite,
  spriteBatch,
} from "@cosmic/render";
import { describe, expect, it } from "vitest";
import { PALETTE } from "./artwork.ts";
import { difference, KINDS, type Lab } from "./lab.ts";
import { lettersOf, mark, smallScene } from "./scenes.ts";

const tiles = image("tiles.png", { width: 4, height: 4, columns: 3, rows: 3 });
const sheet = image("packed.png", { width: 6, height: 3, pixelated: true });
const upright = { x: 0, y: 0, width: 3, height: 2 };
const CORNER = { x: 0, y: 0 };

const trimmed = {
  trimmed: true,
  spriteSourceSize: { x: 1, y: 0, w: 3, h: 2 },
  sourceSize: { w: 4, h: 3 },
};
const frames = {
  upright: { frame: { x: 0, y: 0, w: 3, h: 2 }, ...trimmed },
  turned: { frame: { x: 4, y: 0, w: 3, h: 2 }, rotated: true, ...trimmed },
};
const packed = atlas("packed.png", { frames }, { pixelated: true });

export function spriteTests({ paint, failureOf }: Lab) {
  describe.each(KINDS)("from %s", (kind) => {
    /** A shape enlarged ten times, as letters of the palette. It fails if any pixel is blurred. */
    const shown = async (shape: Shape, x = 0, y = 0) =>
      lettersOf(await paint(kind, smallScene([mark(shape, 10 * x, 10 * y, { scale: 10 })])), 10);

    it.each([
      [{}, "rgb/ycw"],
      [{ flipX: true }, "bgr/wcy"],
      [{ flipY: true }, "ycw/rgb"],
      [{ flipX: true, flipY: true }, "wcy/bgr"],
      [{ flipDiagonal: true }, "ry/gc/bw"],
      [{ flipDiagonal: true, flipX: true }, "yr/cg/wb"],
      [{ flipDiagonal: true, flipY: true }, "bw/gc/ry"],
      [{ flipDiagonal: true, flipX: true, flipY: true }, "wb/cg/yr"],
    ])("flips %j", async (flips, expected) => {
      expect(
        await shown(spriteBatch([{ image: sheet, source: upright, ...CORNER, ...flips }])),
      ).toBe(expected);
    });

    it.each(["upright", "turned"])("puts back the trim of a frame that is %s", async (frame) => {
      expect(await shown(sprite(packed, { frame, anchor: CORNER }))).toBe(".rgb/.ycw");
      const mirrored = sprite(packed, { frame, anchor: CORNER, flipX: true, flipY: true });
      expect(await shown(mirrored, 4, 3)).toBe("/wcy/bgr");
      const transposed = spriteBatch([{ image: packed, frame, ...CORNER, flipDiagonal: true }]);
      expect(await shown(transposed)).toBe("/ry/gc/bw");
    });

    it("tints, and leaves out exactly the colour of the key", async () => {
      const tinted = sprite(sheet, { source: upright, anchor: CORNER, tint: "yellow" });
      expect(await shown(tinted)).toBe("rg/ygy");
      const keyed = image("keyed.png", { width: 2, height: 2, pixelated: true, colorKey: "#f0f" });
      expect(await shown(sprite(keyed), 1, 1)).toBe(".n/g");
    });

    it("stretches a nine-slice's edges and middle, and not its corners", async () => {
      const panel = image("panel.png", { width: 3, height: 3, pixelated: true });
      const shape = nineSlice(panel, { width: 5, height: 4, borders: 1, anchor: CORNER });
      expect(await shown(shape)).toBe("rgggb/ywwwc/ywwwc/bgggr");
    });

    it("adds light, and then covers again", async () => {
      const marks = [
        mark(box(30, 10, { fill: "#f00" }), 15, 5),
        mark(sprite(tiles, { frame: 4, width: 10, height: 10, additive: true }), 5, 5),
        mark(box(10, 10, { fill: "#00f", additive: true }), 15, 5),
        mark(box(10, 10, { fill: "#00f" }), 25, 5),
      ];
      expect(lettersOf(await paint(kind, smallScene(marks)), 10)).toBe("ymb");
    });

    it("shows no fringe of its neighbours round a smooth frame, however it lies", async () => {
      const frame = sprite(tiles, { frame: 4 });
      const marks = [
        mark(frame, 20, 20, { scale: 8 }),
        mark(frame, 60.3, 20.5, { scale: 5.7, angle: 25 }),
        mark(frame, 20.5, 50.5),
      ];
      const picture = await paint(kind, smallScene(marks));
      expect(picture.colors(4, 4, 32, 32)).toEqual([PALETTE.g]);
      expect(picture.colors().filter((color) => !color.startsWith("#00"))).toEqual([]);
    });

    it("shows the whole of an SVG file that has only a viewBox", async () => {
      const whole = image("quarters.svg", { width: 2, height: 2 });
      const { at } = await paint(kind, smallScene([mark(sprite(whole), 20, 20, { scale: 20 })]));
      expect([at(17, 17), at(23, 17), at(1, 38), at(38, 38)]).toEqual(
        [..."rgby"].map((letter) => PALETTE[letter]),
      );
    });

    it.each([true, false])(
      "leaves no gap between tiles or chunks; pixelated: %s",
      async (pixelated) => {
        const tile = (x: number, y: number) => ({
          image: { ...tiles, pixelated },
          frame: 4,
          x: 4 * x,
          y: 4 * y,
        });
        const cells = Array.from({ length: 25 }, (_, at) => tile(at % 5, Math.floor(at / 5)));
        // An animated tile is a batch of its own, in a hole of its chunk.
        const chunk = [spriteBatch(cells.toSpliced(12, 1)), spriteBatch([cells[12]!])];
        for (const [scale, offset] of [
          [1, 0.5],
          [0.61, 0.2],
          [1.37, 0.31],
          [2.5, 0.25],
          [3, 0.5],
          [Math.PI, 0.99],
        ]) {
          const side = 20 * scale;
          const marks: Mark[] = [];
          for (let y = -offset; y < 60; y += side) {
            for (let x = -offset; x < 80; x += side) {
              // Being translucent, they would show an overlap too.
              marks.push(...chunk.map((shape) => mark(shape, x, y, { scale, alpha: 0.5 })));
            }
          }
          const colors = (await paint(kind, smallScene(marks))).colors();
          expect(colors, `scale ${scale}`).toEqual([expect.stringMatching(/^#00(7f|80)00$/)]);
        }
      },
    );
  });

  it.each(["pixi", "svg"] as const)(
    "from %s have the pixels of those from canvas",
    async (kind) => {
      const cells = Array.from({ length: 20 }, (_, at) => ({
        image: packed,
        frame: at % 2,
        x: 4 * (at % 5),
        y: 4 * Math.floor(at / 5),
        flipX: at % 3 === 0,
        flipDiagonal: at % 7 === 0,
      }));
      const scene = smallScene(
        [
          mark(spriteBatch(cells, { tint: "#80c0ff" }), 2, 2, { scale: 2 }),
          mark(sprite(packed, { tint: "rgb(255 128 0 / 50%)" }), 60, 12, { scale: 4, angle: 90 }),
          mark(sprite(packed, { additive: true }), 20, 20, { scale: 6, alpha: 0.4 }),
          mark(sprite(image("panel.png", { width: 3, height: 3 })), 60.5, 40.5),
        ],
        { background: "#345" },
      );
      expect(
        difference(await paint(kind, scene), await paint("canvas", scene)),
      ).toBeLessThanOrEqual(2);
    },
  );

  it.each(["canvas", "pixi"] as const)(
    "from %s stand in for a batch with no picture",
    async (kind) => {
      const missing = image("missing.png", { width: 10, height: 10, standIn: "red" });
      const batch = spriteBatch([
        { image: missing, ...CORNER },
        { image: missing, x: 20, y: 0, standIn: "blue" },
      ]);
      expect(lettersOf(await paint(kind, smallScene([mark(batch, 0, 0)])), 10)).toBe("r.b");
    },
  );

  it("that cannot be loaded are named, with the cause", async () => {
    expect(await failureOf(atlas("missing.png", { frames }))).toBe(
      "Cannot load missing.png: it is missing, or is not a picture",
    );
    expect(await failureOf(atlas("keyed.png", { frames }))).toBe(
      "Cannot load keyed.png: it is 2 by 2, but its atlas describes one of 6 by 3",
    );
  });
}
