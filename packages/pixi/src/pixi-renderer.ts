import type { Renderer, Scene } from "@cosmic/render";
import { canvasRenderer, type Images, mountCanvas } from "@cosmic/render/canvas";
import { measureText } from "@cosmic/render/canvas/internal";
import type { Filtering } from "./filtering.ts";

/**
 * Paints scenes with PixiJS, centred in `parent` and as large as fits. Canvas 2D stands in where
 * there is no WebGL 2, and for as long as the browser has taken the context away.
 * @example (await pixiRenderer(document.body)).render(scene)
 */
export function pixiRenderer(parent: HTMLElement, images?: Images): Promise<Renderer> {
  return openRenderer(parent, images);
}

export async function openRenderer(
  parent: HTMLElement,
  images: Images | undefined,
  filtering?: Filtering,
): Promise<Renderer> {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: true, stencil: true });
  if (!gl) return canvasRenderer(parent, images);

  // Loaded here because PixiJS is large, and throws when it is imported outside a browser.
  const { WebGlPainter } = await import("./webgl-painter.ts");
  if (gl.isContextLost()) return canvasRenderer(parent, images);
  const painter = await WebGlPainter.open(canvas, gl, images, filtering);
  const mount = (): Renderer =>
    gl.isContextLost()
      ? canvasRenderer(parent, images)
      : mountCanvas(parent, canvas, (scene, pixels) => painter.paint(scene, pixels));

  let renderer = mount();
  let shown: Scene | undefined;
  function changeOver(): void {
    renderer.destroy();
    renderer = mount();
    if (shown) renderer.render(shown);
  }
  const events = ["webglcontextlost", "webglcontextrestored"];
  for (const event of events) canvas.addEventListener(event, changeOver);

  return {
    measure: measureText,
    render(scene) {
      shown = scene;
      renderer.render(scene);
    },
    destroy() {
      for (const event of events) canvas.removeEventListener(event, changeOver);
      renderer.destroy();
      painter.close();
    },
  };
}
