// Despite its name, this is what lets PixiJS run under a policy that forbids `eval`.
import "pixi.js/unsafe-eval";
import { type Fit, fit, type Mark, type Rectangle, type Scene, type Size } from "@cosmic/render";
import type { Images } from "@cosmic/render/canvas";
import { channelsOf } from "@cosmic/render/canvas/internal";
import { RADIANS } from "@cosmic/render/internal";
import { Container, RenderContainer, WebGLRenderer } from "pixi.js";
import { Batch } from "./batch.ts";
import { detailOf, MeshCache } from "./mesh-cache.ts";

/** Everything that PixiJS holds for one canvas. It works in device pixels throughout. */
export class WebGlPainter {
  private readonly batch = new Batch();
  private readonly root = new Container();
  private readonly meshes: MeshCache;

  static async open(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    images: Images = new Map(),
  ): Promise<WebGlPainter> {
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, skipExtensionImports: true });
    return new WebGlPainter(renderer, images);
  }

  private constructor(
    private readonly renderer: WebGLRenderer,
    images: Images,
  ) {
    this.meshes = new MeshCache(images);
    this.root.addChild(new RenderContainer(() => this.batch.flush(renderer)));
  }

  paint(scene: Scene, pixels: Size): void {
    const { renderer } = this;
    if (renderer.gl.isContextLost()) return;
    if (renderer.width !== pixels.width || renderer.height !== pixels.height) {
      renderer.resize(pixels.width, pixels.height);
    }
    const place = fit(scene, pixels);
    const screen = { x: 0, y: 0, width: scene.width, height: scene.height };
    this.meshes.beginFrame(place.scale);
    this.batch.clipTo(scissorOf(scene.field, place, pixels));
    this.add(scene.marks, place);
    this.batch.clipTo(scissorOf(screen, place, pixels));
    this.add(scene.hud, place);
    const clearColor = channelsOf(scene.background).map((level) => level / 255);
    renderer.render({ container: this.root, clearColor });
  }

  close(): void {
    if (this.root.destroyed) return;
    this.meshes.clear();
    this.batch.destroy();
    this.root.destroy({ children: true });
    this.renderer.destroy();
  }

  /** The hot loop. */
  private add(marks: readonly Mark[], { x: left, y: top, scale: zoom }: Fit): void {
    const { meshes, batch } = this;
    for (const mark of marks) {
      const { shape, angle, scale, alpha } = mark;
      let x = left + mark.x * zoom;
      let y = top + mark.y * zoom;
      if (!(alpha > 0) || !Number.isFinite(x + y + angle + scale)) continue;
      // Upright letters stay crisp only on whole pixels.
      if (shape.type === "text" && angle === 0 && shape.style.font?.type !== "bitmapFont") {
        [x, y] = [Math.round(x), Math.round(y)];
      }
      const detail = detailOf(shape, scale);
      const mesh = meshes.meshFor(shape, detail);
      const cos = Math.cos(angle * RADIANS) * scale;
      const sin = Math.sin(angle * RADIANS) * scale;
      batch.blend(shape.style.additive === true);
      if ("pages" in mesh) batch.addQuads(mesh, x, y, cos * zoom, sin * zoom, alpha);
      else batch.addTriangles(mesh, x, y, cos / detail, sin / detail, alpha);
    }
  }
}

/** An area of the scene in whole pixels, counted from the bottom as WebGL does. */
function scissorOf(area: Rectangle, { x, y, scale }: Fit, pixels: Size): Rectangle {
  const left = Math.round(x + area.x * scale);
  const right = Math.round(x + (area.x + area.width) * scale);
  const top = Math.round(y + area.y * scale);
  const bottom = Math.round(y + (area.y + area.height) * scale);
  return { x: left, y: pixels.height - bottom, width: right - left, height: bottom - top };
}
