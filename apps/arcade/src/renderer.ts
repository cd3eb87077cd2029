import type { Renderer } from "@cosmic/render";
import { canvasRenderer, type Images } from "@cosmic/render/canvas";

/** Pixi, fetched only now, unless the address says `?renderer=canvas`. */
export async function chosenRenderer(parent: HTMLElement, images?: Images): Promise<Renderer> {
  const isCanvas = new URLSearchParams(location.search).get("renderer") === "canvas";
  const create = isCanvas ? canvasRenderer : (await import("@cosmic/pixi")).pixiRenderer;
  return create(parent, images);
}
