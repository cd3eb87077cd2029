import {
  atlas,
  clipOf,
  durationOf,
  frameAt,
  nineSlice,
  quadsOf,
  sliceOf,
  sprite,
} from "@cosmic/render";
import { spriteArea } from "@cosmic/render/internal";
import { describe, expect, it } from "vitest";

const rectangle = (x, y, w, h) => ({ x, y, w, h });
const cell = (at, duration = 100) => ({ frame: rectangle(16 * at, 0, 16, 8), duration });
const aseprite = (meta = {}, frames = [cell(0), cell(1, 200), cell(2), cell(3, 50)]) => ({
  frames: Object.fromEntries(frames.map((frame, at) => [`hero ${at}.aseprite`, frame])),
  meta: { size: { w: 64, h: 8 }, ...meta },
});
const tagged = (tag, options?) =>
  atlas("hero.png", aseprite({ frameTags: [{ name: "run", from: 1, to: 3, ...tag }] }), options);

describe("an atlas", () => {
  it("is the same from a hash, an array, a module, and text with a byte-order mark", () => {
    const hash = aseprite();
    const frames = Object.entries(hash.frames).map(([filename, frame]) => ({ filename, ...frame }));
    const textures = [{ size: hash.meta.size, frames }];
    const forms = [
      { ...hash, frames },
      { default: hash },
      `\ufeff${JSON.stringify(hash)}\r\n`,
      { textures },
    ];
    for (const form of forms) expect(atlas("hero.png", form)).toEqual(atlas("hero.png", hash));
  });

  it("finds a frame by number or by name, with or without its extension", () => {
    const hero = atlas("hero.png", aseprite());
    for (const frame of [2, "hero 2", "hero 2.aseprite"]) {
      expect(quadsOf(sprite(hero, { frame }))[0]?.source).toEqual({
        x: 32,
        y: 0,
        width: 16,
        height: 8,
      });
    }
    expect(() => sprite(hero, { frame: "toString" })).toThrow(
      /^hero.png has no frame "toString"; it has hero 0, /,
    );
  });

  it("does not let inner padding move a frame", () => {
    const whole = { spriteSourceSize: rectangle(0, 0, 16, 16), sourceSize: { w: 16, h: 16 } };
    const file = atlas("a.png", { frames: [{ frame: rectangle(0, 0, 20, 20), ...whole }] });
    expect(quadsOf(sprite(file))).toMatchObject([{ x: -10, y: -10, width: 20, height: 20 }]);
  });

  it("anchors a trimmed frame at its pivot, unless the sprite has an anchor", () => {
    const frame = {
      frame: rectangle(0, 0, 4, 6),
      spriteSourceSize: rectangle(2, 10, 4, 6),
      sourceSize: { w: 16, h: 16 },
      pivot: { x: 0.25, y: 1 },
    };
    const file = atlas("a.png", { frames: [frame] });
    expect(quadsOf(sprite(file))).toMatchObject([{ x: -2, y: -6, width: 4, height: 6 }]);
    expect(quadsOf(sprite(file, { flipX: true, width: 32 }))).toMatchObject([{ x: -4, width: 8 }]);
    expect(spriteArea(sprite(file, { anchor: { x: 0, y: 0.5 } }))).toMatchObject({
      y: -8,
      width: 16,
    });
  });

  it.each([
    [{}, [1, 2, 3], true],
    [{ direction: "reverse" }, [3, 2, 1], true],
    [{ direction: "pingpong" }, [1, 2, 3, 2], true],
    [{ direction: "pingpong_reverse" }, [3, 2, 1, 2], true],
    [{ direction: "pingpong", to: 1 }, [1], true],
    [{ repeat: "2" }, [1, 2, 3, 1, 2, 3], false],
    [{ direction: "pingpong", repeat: "3" }, [1, 2, 3, 2, 1, 2, 3], false],
  ])("plays the tag %j", (tag, frames, loop) => {
    expect(clipOf(tagged(tag), "run")).toMatchObject({ frames, loop });
  });

  it("shows each frame for its own duration", () => {
    const run = clipOf(tagged({}), "run");
    expect([0, 0.19, 0.2, 0.3, 0.35].map((time) => frameAt(run, time))).toEqual([1, 1, 2, 3, 1]);
    expect(durationOf(run)).toBeCloseTo(0.35);
  });

  it("lets the author change a clip or add one, and reads TexturePacker's animations", () => {
    const clips = { run: { loop: false }, blink: { frames: ["hero 3", 0], perSecond: 2 } };
    const hero = tagged({}, { clips });
    expect(frameAt(clipOf(hero, "run"), 9)).toBe(3);
    expect(clipOf(hero, "blink")).toEqual({ frames: [3, 0], perSecond: 2, loop: true });
    expect(() => tagged({}, { clips: { rnu: {} } })).toThrow('no clip "rnu"; it has run');
    const packed = atlas("a.png", {
      ...aseprite(),
      animations: { walk: ["hero 2.aseprite", "hero 0"] },
    });
    expect(clipOf(packed, "walk").frames).toEqual([2, 0]);
  });

  it("gives a slice as a rectangle in each frame, and as a frame with borders", () => {
    const keys = [
      { frame: 1, bounds: rectangle(2, 1, 6, 6), center: rectangle(1, 2, 3, 3) },
      { frame: 3, bounds: rectangle(0, 0, 0, 0) },
    ];
    const hero = atlas("hero.png", aseprite({ slices: [{ name: "box", keys }] }));
    const box = { x: 2, y: 1, width: 6, height: 6 };
    expect([0, 1, 2, 3].map((frame) => sliceOf(hero, "box", frame))).toEqual([
      undefined,
      box,
      box,
      undefined,
    ]);
    const { quads } = nineSlice(hero, { frame: "box", width: 20, height: 10 });
    expect(quads![4]).toMatchObject({
      source: { x: 19, y: 3, width: 3, height: 3 },
      x: -9,
      y: -3,
      width: 17,
      height: 7,
    });
  });

  it("cuts a nine-slice from a frame that lies turned", () => {
    const frame = {
      frame: rectangle(10, 20, 8, 6),
      rotated: true,
      scale9Borders: rectangle(1, 2, 4, 3),
    };
    const { quads } = nineSlice(atlas("a.png", { frames: [frame] }), { width: 8, height: 6 });
    // The top left corner, 1 by 2, lies at the top right of the file's 6 by 8.
    expect(quads![0]).toMatchObject({
      source: { x: 14, y: 20, width: 2, height: 1 },
      width: 1,
      height: 2,
    });
  });

  it("shrinks the corners of a nine-slice that is too small for them, and refuses bad borders", () => {
    const hero = atlas("hero.png", aseprite());
    const { quads } = nineSlice(hero, { width: 2, height: 8, borders: 2 });
    expect(quads!.slice(0, 2)).toMatchObject([
      { x: -1, width: 1 },
      { x: 0, width: 1 },
    ]);
    expect(() => nineSlice(hero, { width: 9, height: 9 })).toThrow("no borders");
    expect(() => nineSlice(hero, { width: 9, height: 9, borders: 4 })).toThrow(
      "16 by 8, found 4, 4, 4, 4",
    );
  });

  it.each([
    [undefined, "it is missing"],
    ["hero.json", "expected JSON"],
    [{}, "frames: it is missing"],
    [{ frames: [] }, "frames: expected at least one frame, found none"],
    [
      { frames: [{ frame: { x: 0, y: 0, w: "wide" } }] },
      'frames[0].frame.w: expected number, found "wide"',
    ],
    [
      aseprite({}, [cell(4)]),
      "frames.hero 0.aseprite: expected a frame within 64 by 8, found one up to 80, 8",
    ],
    [
      aseprite({ frameTags: [{ name: "a", from: 0, to: 4 }] }),
      "meta.frameTags[0].to: expected 0 to 3, found 4",
    ],
    [
      aseprite({ frameTags: [{ name: "a", from: 0, to: 1, direction: "up" }] }),
      'meta.frameTags[0].direction: expected ("forward',
    ],
    [
      aseprite({ frameTags: [{ name: "a", from: 0, to: 1, repeat: 1e9 }] }),
      "meta.frameTags[0].repeat: expected 0 to",
    ],
    [{ textures: [{}, {}] }, "textures: expected one sheet to an atlas, found 2"],
  ])("names the fault in %j", (data, message) => {
    expect(() => atlas("hero.png", data)).toThrow(`The atlas of hero.png: ${message}`);
  });
});
