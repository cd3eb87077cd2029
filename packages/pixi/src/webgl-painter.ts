// Despite its name, this is what lets PixiJS run under a policy that forbids `eval`.
import "pixi.js/unsafe-eval";
import { fit, type Scene, type Size } from "@cosmic/render";
import type { Images } from "@cosmic/render/canvas";
import { channelsOf } from "@cosmic/render/canvas/internal";
import { falloffOf } from "@cosmic/render/internal";
import { WebGLRenderer } from "pixi.js";
import { BeamMesher } from "./beam-mesh.ts";
import type { Filtering } from "./filtering.ts";
import { GradientPages } from "./gradient-pages.ts";
import { MarkPainter, type Studio } from "./mark-painter.ts";
import { MeshCache } from "./mesh-cache.ts";
import { paintScene } from "./paint-scene.ts";
import { Surface } from "./surface.ts";
import type { TexturePage } from "./texture-page.ts";

/** Everything that PixiJS holds for one canvas. It works in device pixels throughout. */
export class WebGlPainter implements Studio {
  readonly surface: Surface;
  readonly meshes: MeshCache;
  readonly beams: BeamMesher = new BeamMesher();
  readonly #gradients = new GradientPages();
  #falloff: TexturePage | undefined;
  #isClosed = false;

  static async open(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    images: Images = new Map(),
    filtering?: Filtering,
  ): Promise<WebGlPainter> {
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, skipExtensionImports: true });
    return new WebGlPainter(renderer, images, filtering);
  }

  private constructor(
    renderer: WebGLRenderer,
    images: Images,
    readonly filtering: Filtering | undefined,
  ) {
    this.surface = new Surface(renderer);
    this.meshes = new MeshCache(images, this.#gradients);
  }

  get falloff(): TexturePage {
    this.#falloff ??= this.#gradients.pageOf("radial", falloffOf("#fff")).retain();
    return this.#falloff;
  }

  paint(scene: Scene, pixels: Size): void {
    const { surface } = this;
    if (surface.renderer.gl.isContextLost()) return;
    const place = fit(scene, pixels);
    surface.begin(
      pixels,
      channelsOf(scene.background).map((level) => level / 255),
    );
    this.meshes.beginFrame(place.scale);
    paintScene(scene, MarkPainter.onCanvas(this, place));
    surface.flush();
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.meshes.clear();
    this.#falloff?.release();
    this.filtering?.destroy();
    this.surface.destroy();
    this.surface.renderer.destroy();
  }
}
