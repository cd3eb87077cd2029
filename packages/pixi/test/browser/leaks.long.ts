import { box } from "@cosmic/render";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser, mount, useLab } from "./lab.ts";
import { gallery, mark, sceneOf } from "./scenes.ts";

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

describeInBrowser("the Pixi renderer", () => {
  const { open } = useLab();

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
});
