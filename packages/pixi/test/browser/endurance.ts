import { box, polygon } from "@cosmic/render";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { type Lab, look, mount, show } from "./lab.ts";
import { gallery, mark, sceneOf } from "./scenes.ts";

const patch = (fill: string) => sceneOf([...gallery.marks, mark(box(80, 80, { fill }), 200, 140)]);

const usesWebGl = (page: Page) =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => !canvas.getContext("2d"));

/** How many objects with a prototype survive a garbage collection. */
async function countOf(page: Page, expression: string) {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send("Runtime.evaluate", { expression, awaitPromise: true });
  const { objects } = await session.send("Runtime.queryObjects", {
    prototypeObjectId: result.objectId!,
  });
  await session.detach();
  return Number(/\d+/.exec(objects.description!)![0]);
}

async function census(page: Page) {
  const counts: Record<string, number> = {};
  for (const name of [
    "Buffer",
    "Container",
    "Geometry",
    "Shader",
    "TextureSource",
    "WebGLRenderer",
  ]) {
    counts[name] = await countOf(page, `pixiClasses().then((pixi) => pixi.${name}.prototype)`);
  }
  await page.requestGC();
  const session = await page.context().newCDPSession(page);
  const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
  return { ...counts, jsEventListeners, nodes };
}

export function enduranceTests({ open }: Lab) {
  it("follows a list of points that is changed in place", async () => {
    const page = await open();
    await mount(page, "pixi");
    const corners = [
      { x: 0, y: 0 },
      { x: 100, y: 100 },
      { x: 0, y: 100 },
    ];
    await page.evaluate(
      (scene) => {
        window.renderer.render(scene);
        // This move leaves the shape's hash as it was.
        Object.assign(scene.marks[0].shape.points[1], { x: 102, y: 38 });
        window.renderer.render(scene);
      },
      sceneOf([mark(polygon(corners, { fill: "#f00" }), 0, 0)]),
    );
    const picture = await look(page);
    expect([picture.at(80, 40), picture.at(80, 95)]).toEqual(["#ff0000", "#000000"]);
  });

  it("draws on while its context is lost, and returns to WebGL afterwards", async () => {
    const page = await open();
    await mount(page, "pixi");
    await show(page, patch("#f00"));
    const before = await look(page);
    expect(await usesWebGl(page)).toBe(true);

    const gpu = await page.evaluateHandle(
      () =>
        document.querySelector("canvas")!.getContext("webgl2")!.getExtension("WEBGL_lose_context")!,
    );
    await gpu.evaluate((gpu, scene) => {
      gpu.loseContext();
      window.renderer.render(scene);
    }, patch("#0f0"));
    await expect.poll(() => usesWebGl(page), { timeout: 60_000 }).toBe(false);
    expect((await look(page)).at(200, 140)).toBe("#00ff00");

    await show(page, patch("#f00"));
    await gpu.evaluate((gpu) => gpu.restoreContext());
    await expect.poll(() => usesWebGl(page), { timeout: 60_000 }).toBe(true);
    expect((await look(page)).data.equals(before.data)).toBe(true);
  });

  it("draws with no WebGL, and then does not download PixiJS", async () => {
    const page = await open({}, () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === "2d" ? getContext.call(this, kind, options) : null;
      };
    });
    const scripts: string[] = [];
    page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
    await mount(page, "pixi");
    await show(page, patch("#f00"));
    expect((await look(page)).at(200, 140)).toBe("#ff0000");
    expect(scripts).toEqual([]);
  });

  it("is not disturbed when another on the page is destroyed", async () => {
    const page = await open();
    await mount(page, "pixi");
    await show(page, gallery);
    const before = await look(page);
    await page.evaluate(async (scene) => {
      const other = await window.mount("pixi");
      other.render(scene);
      other.destroy();
    }, gallery);
    await show(page, patch("#f00"));
    await show(page, gallery);
    expect((await look(page)).data.equals(before.data)).toBe(true);
  });

  it("leaves nothing behind after many mounts", async () => {
    const page = await open({ viewport: { width: 80, height: 60 } });
    const cycle = (times: number) =>
      page.evaluate(
        async ({ times, gallery }) => {
          for (let time = 0; time < times; time++) {
            const renderer = await window.mount("pixi");
            renderer.render(gallery);
            await new Promise(requestAnimationFrame);
            renderer.destroy();
          }
        },
        { times, gallery },
      );
    await cycle(2);
    const early = await census(page);
    await cycle(5);
    expect(await census(page)).toEqual(early);
    expect(await page.locator("canvas").count()).toBe(0);
  });

  it("holds no more after 1,200 frames of ever new shapes than after 600", async () => {
    const page = await open({ viewport: { width: 40, height: 30 } });
    await mount(page, "pixi");
    const play = (from: number, to: number) =>
      page.evaluate(
        async ({ from, to, scene, place }) => {
          const { circle, image, polygon, spriteBatch, text } = window.shapes;
          const tiles = image("tiles.png", { width: 12, height: 12, pixelated: true });
          for (let frame = from * 600; frame < to * 600; frame++) {
            const wave = Math.floor(frame / 100);
            const rock = polygon([
              { x: wave, y: 0 },
              { x: 0, y: 9 },
              { x: -9, y: -9 },
            ]);
            const source = { x: 0, y: 0, width: 1 + (wave % 6), height: 250 };
            const chunk = spriteBatch([{ image: tiles, source, x: 0, y: 0, width: 4, height: 4 }]);
            const shots = Array.from({ length: frame % 50 }, () => circle(2));
            const shapes = [
              rock,
              ...shots,
              circle(1 + frame / 1000),
              text(`Score ${frame}`),
              chunk,
            ];
            window.renderer.render({
              ...scene,
              marks: shapes.map((shape) => ({ ...place, shape })),
            });
            if (frame % 100 === 0) await new Promise(requestAnimationFrame);
          }
        },
        { from, to, scene: sceneOf([]), place: mark(box(1, 1), 200, 150) },
      );
    await play(0, 1);
    const early = await census(page);
    expect(early.TextureSource).toBeGreaterThan(3);
    const meshes = await countOf(page, "Uint32Array.prototype");
    await play(1, 2);
    expect(await census(page)).toEqual(early);
    expect(await countOf(page, "Uint32Array.prototype")).toBe(meshes);
  });

  it("frees, as Canvas does, the pictures of batches that are no longer drawn", async () => {
    const page = await open({ viewport: { width: 40, height: 30 } });
    for (const kind of ["canvas", "pixi"] as const) {
      await mount(page, kind);
      const canvases = () => countOf(page, "HTMLCanvasElement.prototype");
      const draw = (frames: number, count: number) =>
        page.evaluate(
          ({ frames, count, scene, place }) => {
            const { image, spriteBatch } = window.shapes;
            const tiles = image("tiles.png", { width: 4, height: 4, pixelated: true });
            const row = Array.from({ length: 16 }, (_, x) => ({ image: tiles, x, y: 0 }));
            // The game keeps its chunks, as a tile map does.
            const chunks = Array.from({ length: count }, () => spriteBatch(row));
            Object.assign(window, count > 0 && { chunks });
            const marks = chunks.map((shape) => ({ ...place, shape }));
            for (let frame = 0; frame < frames; frame++)
              window.renderer.render({ ...scene, marks });
          },
          { frames, count, scene: sceneOf([]), place: mark(box(1, 1), 200, 150) },
        );
      await draw(1, 0);
      const before = await canvases();
      await draw(1, 10);
      expect(await canvases()).toBeGreaterThan(before);
      await draw(60, 0);
      expect(await canvases()).toBe(before);
    }
  });
}
