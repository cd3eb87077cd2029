import { arc, box, circle, image, sprite, text } from "@cosmic/render";
import { describe, expect, it } from "vitest";
import { difference, KINDS, type Lab, look, mount, type Picture, show } from "./lab.ts";
import { gallery, mark, sceneOf, sheet, smallScene } from "./scenes.ts";

const red = box(80, 80, { fill: "#f00" });
const square = sceneOf([mark(red, 200, 140)]);

/** The box round the pure red pixels, and how many pixels are neither that nor black. */
function redPatch(picture: Picture) {
  let [left, top, right, bottom, blurred] = [Infinity, Infinity, 0, 0, 0];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const color = picture.at(x, y);
      if (color === "#ff0000") {
        [left, top] = [Math.min(left, x), Math.min(top, y)];
        [right, bottom] = [Math.max(right, x + 1), y + 1];
      } else if (color !== "#000000") blurred++;
    }
  }
  return { left, top, width: right - left, height: bottom - top, blurred };
}

const sharpSquare = (left: number, top: number, side: number) => ({
  left,
  top,
  width: side,
  height: side,
  blurred: 0,
});

export function pictureTests({ open, paint }: Lab) {
  describe.each(["canvas", "pixi"] as const)("from %s", (kind) => {
    it.each([1, 1.25, 2])("is sharp and square at pixel ratio %d", async (ratio) => {
      const page = await open({ deviceScaleFactor: ratio });
      await mount(page, kind);
      await show(page, square);
      expect(redPatch(await look(page))).toEqual(sharpSquare(160 * ratio, 100 * ratio, 80 * ratio));
    });

    it("follows a resize and a change of ratio, with no new scene", async () => {
      const page = await open();
      await mount(page, kind);
      await show(page, square);
      const canvasWidth = () => page.locator("canvas").getAttribute("width");

      await page.setViewportSize({ width: 900, height: 450 });
      await expect.poll(canvasWidth, { timeout: 60_000 }).toBe("900");
      expect(redPatch(await look(page))).toEqual(sharpSquare(390, 150, 120));

      const session = await page.context().newCDPSession(page);
      const metrics = { width: 900, height: 450, deviceScaleFactor: 2, mobile: false };
      await session.send("Emulation.setDeviceMetricsOverride", metrics);
      // Unlike a move to another monitor, emulation does not have media queries looked at again.
      await session.send("Emulation.setEmulatedMedia", { media: "screen" });
      await expect.poll(canvasWidth, { timeout: 60_000 }).toBe("1800");
    });

    it("takes the scene's proportions in a parent that has no height", async () => {
      const page = await open({ deviceScaleFactor: 2 });
      await page.evaluate(() => {
        document.querySelector("main")!.style.cssText = "width:200px;height:auto";
      });
      await mount(page, kind);
      await show(page, square);
      expect(await page.locator("canvas").boundingBox()).toMatchObject({ width: 200, height: 150 });
    });

    it("shows a stand-in for a picture that was not loaded", async () => {
      const missing = image("missing.png", { width: 80, height: 80, standIn: "red" });
      const patch = redPatch(await paint(kind, sceneOf([mark(sprite(missing), 200, 140)])));
      expect(patch).toEqual(sharpSquare(160, 100, 80));
    });

    it("keeps the HUD out of the letterbox", async () => {
      const page = await open({ viewport: { width: 600, height: 300 } });
      await mount(page, kind);
      await show(page, sceneOf([], { hud: [mark(red, 0, 140)] }));
      expect(redPatch(await look(page))).toMatchObject({ left: 100, width: 40, blurred: 0 });
    });

    it("leaves no trace of the frames before", async () => {
      const green = box(80, 80, { fill: "#0f0" });
      await paint(kind, gallery);
      await paint(kind, sceneOf([mark(red, 50, 50), mark(red, 200, 140), mark(green, 200, 140)]));
      const last = await paint(kind, sceneOf([mark(green, 200, 140), mark(red, 200, 140)]));
      expect(redPatch(last)).toEqual(sharpSquare(160, 100, 80));
    });

    it("is enlarged by a whole multiple when it is pixel-perfect", async () => {
      const picture = await paint(
        kind,
        { ...smallScene([mark(box(8, 8, { fill: "#f00" }), 4, 4)]), pixelPerfect: true },
        2.75,
      );
      expect(redPatch(picture)).toEqual(sharpSquare(30, 22, 16));
    });
  });

  describe.each(KINDS)("from %s", (kind) => {
    it("has later marks on top, the world clipped to its field, and the HUD over all", async () => {
      const picture = await paint(
        kind,
        sceneOf([mark(red, 100, 100), mark(circle(20, { fill: "#00f" }), 120, 120)], {
          background: "#111",
          field: { x: 0, y: 100, width: 400, height: 200 },
          hud: [mark(box(10, 60, { fill: "#0f0" }), 120, 100)],
        }),
      );
      expect([picture.at(70, 99), picture.at(70, 100)]).toEqual(["#111111", "#ff0000"]);
      expect(picture.at(110, 120)).toBe("#0000ff");
      expect([picture.at(120, 80), picture.at(120, 120)]).toEqual(["#00ff00", "#00ff00"]);
    });

    it("shows the right frame of a sheet, flipped and turned", async () => {
      const frame = (frame: number, flipX = false) =>
        sprite(sheet, { frame, flipX, width: 40, height: 40 });
      const { at } = await paint(
        kind,
        sceneOf([
          ...[0, 1, 2, 3].map((number) => mark(frame(number), 50 + 50 * number, 50)),
          mark(frame(3, true), 50, 150),
          mark(frame(3), 150, 150, { angle: 90 }),
        ]),
      );
      expect([at(69, 69), at(80, 30), at(130, 30)]).toEqual(["#ff0000", "#00ff00", "#0000ff"]);
      expect([at(190, 50), at(210, 50)]).toEqual(["#ffff00", "#00ffff"]);
      expect([at(40, 150), at(60, 150)]).toEqual(["#00ffff", "#ffff00"]);
      expect([at(150, 140), at(150, 160)]).toEqual(["#ffff00", "#00ffff"]);
    });

    it("gives each of many labels its own colour", async () => {
      const colors = Array.from({ length: 20 }, (_, at) => `#ff${(16 + 12 * at).toString(16)}00`);
      const labels = colors.map((fill, at) =>
        mark(text("█", { fill, size: 24 }), 10 + 20 * at, 50),
      );
      const { at } = await paint(kind, sceneOf(labels));
      expect(colors.map((_, index) => at(10 + 20 * index, 50))).toEqual(colors);
    });

    it("keeps a much enlarged circle round", async () => {
      const dot = mark(circle(1, { fill: "#f00" }), 200, 150, { scale: 140 });
      const { at } = await paint(kind, sceneOf([dot]));
      for (let angle = 0; angle < 6.28; angle += 0.05) {
        const along = (radius: number) =>
          at(
            Math.floor(200 + radius * Math.cos(angle)),
            Math.floor(150 + radius * Math.sin(angle)),
          );
        expect([along(138), along(142)]).toEqual(["#ff0000", "#000000"]);
      }
    });

    it("paints the rest when a shape is empty or lost", async () => {
      const odd = [circle(0), circle(-5), arc(9, 30, 30), text(""), box(0, 0, { fill: "red" })];
      const marks = [...odd.map((shape) => mark(shape, -20, -20)), mark(red, 200, 140)];
      marks.push(mark(circle(60, { fill: "#0f0" }), Number.NaN, 0));
      expect(redPatch(await paint(kind, sceneOf(marks)))).toEqual(sharpSquare(160, 100, 80));
    });
  });

  it.each(["pixi", "svg"] as const)("from %s looks like the one from canvas", async (kind) => {
    const [ours, theirs] = [await paint("canvas", gallery, 2), await paint(kind, gallery, 2)];
    // Light is compared in blocks, which forgives antialiasing but not a missing halo or letter.
    const light = ({ data, width }: Picture, left: number, top: number, channel: number) => {
      let sum = 0;
      for (let y = top; y < top + 20; y++) {
        for (let x = left; x < left + 20; x++) sum += data[4 * (y * width + x) + channel]!;
      }
      return sum / 400;
    };
    const gaps = [];
    for (let top = 0; top < ours.height; top += 20) {
      for (let left = 0; left < ours.width; left += 20) {
        for (const channel of [0, 1, 2]) {
          gaps.push(Math.abs(light(ours, left, top, channel) - light(theirs, left, top, channel)));
        }
      }
    }
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(1);
    expect(Math.max(...gaps)).toBeLessThan(30);
  });

  it("from the vector renderer is that from canvas when no picture is loaded", async () => {
    const missing = image("missing.png", { width: 20, height: 10, standIn: "red" });
    const marks = gallery.marks.filter(({ shape }) => shape.type !== "sprite");
    const scene = {
      ...gallery,
      marks: [...marks, mark(sprite(missing, { anchor: { x: 0, y: 1 } }), 330, 170)],
    };
    expect(difference(await paint("vector", scene), await paint("canvas", scene))).toBe(0);
  });
}
