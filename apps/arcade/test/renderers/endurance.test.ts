import { box } from "@cosmic/render";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/chromium.ts";
import { look, mount, show, useLab } from "./lab.ts";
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

describeInBrowser("the Pixi renderer", () => {
  const open = useLab();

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

  it("leaves nothing behind after 50 mounts", async () => {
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
    await cycle(50);
    expect(await census(page)).toEqual(early);
    expect(await page.locator("canvas").count()).toBe(0);
  });

  it("holds no more after ten minutes of ever new shapes than after one", async () => {
    const page = await open({ viewport: { width: 40, height: 30 } });
    await mount(page, "pixi");
    const play = (from: number, to: number) =>
      page.evaluate(
        async ({ from, to, scene, place }) => {
          const { circle, polygon, text } = window.shapes;
          // Ten frames to the second keeps software WebGL quick; the shapes come and go as often.
          for (let frame = from * 600; frame < to * 600; frame++) {
            const wave = Math.floor(frame / 100);
            const rock = polygon([
              { x: wave, y: 0 },
              { x: 0, y: 9 },
              { x: -9, y: -9 },
            ]);
            const shots = Array.from({ length: frame % 50 }, () => circle(2));
            const shapes = [rock, ...shots, circle(1 + frame / 1000), text(`Score ${frame}`)];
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
    const artwork = await countOf(page, "Uint32Array.prototype");
    await play(1, 10);
    expect(await census(page)).toEqual(early);
    expect(await countOf(page, "Uint32Array.prototype")).toBe(artwork);
  });
});
