import type { Renderer } from "../scene/scene.ts";
import type { Images } from "./images.ts";
import { paintScenes } from "./paint-scenes.ts";
import { SpritePainter } from "./sprite-painter.ts";

/** Makes a renderer that fills an element, as `canvasRenderer` and `pixiRenderer` do. */
export type RendererFactory = (
  parent: HTMLElement,
  images?: Images,
) => Renderer | Promise<Renderer>;

/**
 * Paints scenes with Canvas 2D, centred in `parent` and as large as fits.
 * @example canvasRenderer(document.body).render(scene)
 */
export function canvasRenderer(parent: HTMLElement, images: Images = new Map()): Renderer {
  return paintScenes(parent, new SpritePainter(images));
}
