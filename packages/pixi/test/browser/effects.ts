import { text } from "@cosmic/render";
import { describe, expect, it } from "vitest";
import { KINDS, type Lab, look, mount, type Picture, shareDiffering, show } from "./lab.ts";
import { mark, sceneOf } from "./scenes.ts";

/** Checks the colour at some places, to within a few levels. */
function expectColors({ rgb }: Picture, places: [x: number, y: number, color: number[]][]) {
  const near = (found: number[], wanted: number[]) =>
    found.every((level, at) => Math.abs(level - wanted[at]!) <= 5) ? wanted : found;
  expect(places.map(([x, y, color]) => [x, y, near(rgb(x, y), color)])).toEqual(places);
}

const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

export function effectTests({ paint, open }: Lab) {
  it.each(["lights", "masks", "flashes", "gradients", "blends", "panes"] as const)(
    "%s look the same in Pixi and Canvas, and close in SVG",
    async (name) => {
      const canvas = await paint("canvas", name, 2);
      // Only the smoothing of slanted edges differs.
      expect(shareDiffering(canvas, await paint("pixi", name, 2), 6)).toBeLessThan(0.005);
      expect(shareDiffering(canvas, await paint("svg", name, 2), 12)).toBeLessThan(0.01);
    },
  );

  describe.each(KINDS)("in %s", (kind) => {
    it("lights add their colours, stop at walls, keep to a cone and cross the seam", async () => {
      const dark = [32, 32, 32];
      expectColors(await paint(kind, "lights"), [
        [100, 150, [255, 255, 32]],
        [100, 80, [176, 32, 32]],
        [170, 150, dark],
        [142, 150, [243, 95, 32]],
        [300, 120, [32, 32, 174]],
        [340, 70, dark],
        [2, 270, [255, 255, 255]],
        [250, 250, [255, 255, 0]],
      ]);
      expectColors(await paint(kind, "dusk"), [[200, 150, [128, 128, 128]]]);
    });

    it("clips and masks turn, nest, fade, cut holes and cross the seam", async () => {
      expectColors(await paint(kind, "masks"), [
        [31, 41, RED],
        [29, 50, BLACK],
        [50, 38, BLACK],
        [160, 60, GREEN],
        [162, 38, BLACK],
        [228, 28, BLACK],
        [350, 50, BLACK],
        [325, 25, BLUE],
        [50, 150, [125, 125, 125]],
        [150, 150, [255, 255, 0]],
        [150, 135, BLACK],
        [10, 250, [0, 255, 255]],
        [390, 250, [0, 255, 255]],
        [375, 250, BLACK],
        [250, 150, BLACK],
      ]);
    });

    it("a flash keeps the outline and the opacity, and ends with its drawing", async () => {
      const picture = await paint(kind, "flashes");
      expect(picture.colors(20, 20, 60, 60)).toEqual(["#ffffff"]);
      expectColors(picture, [
        [150, 50, [128, 128, 0]],
        [125, 25, [128, 0, 128]],
        [250, 50, [128, 128, 128]],
        [223, 23, BLACK],
        [350, 50, [128, 0, 128]],
        [50, 150, BLUE],
      ]);
    });

    it("a gradient spans its shape, and fades to transparent without darkening", async () => {
      expectColors(await paint(kind, "gradients"), [
        [22, 60, [251, 0, 4]],
        [100, 60, [127, 0, 128]],
        [325, 60, [250, 0, 0]],
        [300, 220, [255, 128, 128]],
      ]);
    });

    it("right-to-left text starts, and is revealed, from the right, and ends on the left", async () => {
      const { colors } = await paint(kind, "hebrew");
      const isInked = (x: number, y: number) => colors(x, y - 15, 1, 30).join() !== "#000000";
      const columns = (y: number) =>
        Array.from({ length: 400 }, (_, x) => x).filter((x) => isInked(x, y));
      const [whole, begun] = [columns(50), columns(150)];
      expect(whole.at(-1)).toBeGreaterThan(340);
      expect(begun.at(-1)).toBe(whole.at(-1));
      expect(begun[0]).toBeGreaterThan(whole[0]! + 60);
      // The block is neutral, as a full stop is.
      expect(colors(whole[0]! + 2, 40, 12, 20)).toEqual(["#ffffff"]);
    });
  });

  it.each(["canvas", "pixi"] as const)("%s wraps colours and icons as one text", async (kind) => {
    expectColors(await paint(kind, "rich"), [
      [30, 30, WHITE],
      [100, 30, RED],
      [30, 70, GREEN],
      [70, 70, WHITE],
    ]);
  });

  it("a hotspot fits the font that is really used", async () => {
    const page = await open();
    await mount(page, "canvas");
    const widths = await page.evaluate(() => {
      const { hotspots } = window.showcase("list", { measure: window.renderer.measure });
      return hotspots!.map(({ width }) => Math.round(width));
    });
    expect(widths).toEqual([40, 160, 50]);
  });

  it("Canvas fetches Unicode's tables when text first wraps, and paints again", async () => {
    const page = await open({}, () => Object.assign(window, { hasNoArtwork: true }));
    const scripts: string[] = [];
    page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
    await mount(page, "canvas");
    await show(page, sceneOf([mark(text("██ ██", { size: 40, width: 50 }), 200, 150)]));
    await expect
      .poll(async () => (await look(page)).at(190, 125), { timeout: 60_000 })
      .toBe("#ffffff");
    expect(scripts).toHaveLength(1);
  });

  it.each([1, 2])(
    "filters and shaders take their own settings, at %d pixels to the unit",
    async (ratio) => {
      const places: [number, number, number[]][] = [
        [100, 100, BLUE],
        [67, 100, RED],
        [64, 100, BLACK],
        [167, 100, GREEN],
        [300, 100, [255, 255, 0]],
      ];
      expectColors(
        await paint("filters", "filters", ratio),
        places.map(([x, y, color]) => [x * ratio, y * ratio, color]),
      );
    },
  );

  it("a filter on the whole picture covers the background and the HUD", async () => {
    expectColors(await paint("filters", "filteredPicture"), [
      [100, 100, [255, 255, 0]],
      [200, 100, [0, 255, 255]],
      [5, 5, WHITE],
    ]);
  });

  it("names a filter that was not given, and other renderers draw without it", async () => {
    await expect(paint("filters", "unknownFilter")).rejects.toThrow(
      'There is no filter "sparkle". withFilters has: outline, negative, paint',
    );
    for (const kind of KINDS) expectColors(await paint(kind, "unknownFilter"), [[100, 100, BLUE]]);
  });
}
