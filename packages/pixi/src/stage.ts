// Despite its name, this is what lets PixiJS run under a policy that forbids `eval`.
import "pixi.js/unsafe-eval";
import { fit, type Mark, type Scene, type Size } from "@cosmic/render";
import type { Images } from "@cosmic/render/canvas";
import { Container, WebGLRenderer } from "pixi.js";
import { rgbaOf } from "./colors.ts";
import { matteAround } from "./matte.ts";
import { Queue } from "./queue.ts";
import { Wardrobe } from "./wardrobe.ts";

/** PixiJS's pools are shared by the whole page, so only the last stage to close may empty them. */
let openStages = 0;

/** Everything that PixiJS holds for one canvas. It works in device pixels throughout. */
export class Stage {
  private readonly root = new Container({ sortableChildren: true });
  private readonly wardrobe: Wardrobe;
  private readonly queue: Queue;
  private background = "";
  private closed = false;

  static async open(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    images: Images = new Map(),
  ): Promise<Stage> {
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, skipExtensionImports: true });
    openStages++;
    return new Stage(renderer, images);
  }

  private constructor(
    private readonly renderer: WebGLRenderer,
    images: Images,
  ) {
    this.wardrobe = new Wardrobe(this.root, images);
    this.queue = new Queue(this.wardrobe);
  }

  paint(scene: Scene, pixels: Size): void {
    const { renderer, queue } = this;
    if (renderer.gl.isContextLost()) return;
    if (renderer.width !== pixels.width || renderer.height !== pixels.height) {
      renderer.resize(pixels.width, pixels.height);
    }
    if (scene.background !== this.background) {
      this.background = scene.background;
      renderer.background.color = rgbaOf(scene.background).color;
    }
    const place = fit(scene, pixels);
    const screen = { x: 0, y: 0, width: scene.width, height: scene.height };
    const reach = (pixels.width + pixels.height) / place.scale;
    const batches: (readonly Mark[])[] = [
      scene.marks,
      matteAround(scene.field, reach, scene.background),
      scene.hud,
      matteAround(screen, reach, scene.background),
    ];
    this.wardrobe.beginFrame(place.scale);
    queue.show(batches, place);
    this.wardrobe.endFrame();
    renderer.render(this.root);
  }

  /** Drops all that was built for earlier frames. */
  forget(): void {
    this.wardrobe.clear();
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.forget();
    this.root.destroy();
    this.renderer.destroy({ releaseGlobalResources: --openStages === 0 });
  }
}
