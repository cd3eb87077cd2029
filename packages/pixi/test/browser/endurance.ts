import { box, polygon } from "@cosmic/render";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { type Lab, look, mount, show } from "./lab.ts";
import { gallery, mark, sceneOf } from "./scenes.ts";

const patch = (fill: string) => sceneOf([...gallery.marks, mark(box(80, 80, { fill }), 200, 140)]);

const usesWebGl = (page: Page) =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => !canvas.getContext("2d"));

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
}
