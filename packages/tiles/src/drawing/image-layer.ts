import {
  type Drawing,
  type ImageFile,
  type Point,
  place,
  type Space,
  spriteBatch,
} from "@cosmic/core";
import type { ImageLayer } from "../map/layer.ts";
import { copiesInSight, type LayerSight } from "./sight.ts";

/** A small picture is repeated within one batch, up to about this size and this many times a side. */
const [PATCH_SIZE, MOST_REPEATS] = [512, 32];

interface Patch {
  readonly drawing: Drawing;
  readonly width: number;
  readonly height: number;
}

const patches = /* @__PURE__ */ new WeakMap<ImageLayer, Patch>();

export function drawImage(layer: ImageLayer, sight: LayerSight): Drawing {
  if (!layer.image) return undefined;
  const patch = patches.get(layer) ?? patchOf(layer, layer.image);
  patches.set(layer, patch);
  const { drawing, width, height } = patch;
  const period = {
    x: layer.repeatX ? width : sight.period.x,
    y: layer.repeatY ? height : sight.period.y,
  };
  const copies = copiesInSight({ x: 0, y: 0, width, height }, { ...sight, period });
  return copies.map((corner) => place(drawing, corner));
}

function patchOf({ repeatX, repeatY, tint, properties }: ImageLayer, image: ImageFile): Patch {
  // A backdrop's stand-in would fill a terminal, so it has none unless it asks for one.
  const standIn = typeof properties.color === "string" ? properties.color : "transparent";
  const { width, height } = image;
  const repeats = (size: number): number => Math.min(Math.ceil(PATCH_SIZE / size), MOST_REPEATS);
  const [across, down] = [repeatX ? repeats(width) : 1, repeatY ? repeats(height) : 1];
  const sprites = Array.from({ length: across * down }, (_, at) => ({
    image,
    standIn,
    x: (at % across) * width,
    y: Math.floor(at / across) * height,
  }));
  const drawing = spriteBatch(sprites, tint ? { tint } : {});
  return { drawing, width: across * width, height: down * height };
}

/**
 * The parallax nearest a layer's own at which a lap of a torus scrolls it by a whole number of
 * pictures, so that it does not jump at the seam.
 */
export function seamlessParallax(layer: ImageLayer, space: Space): Point {
  const { parallax, image, repeatX, repeatY } = layer;
  if (!space.wraps || !image) return parallax;
  const nearest = (speed: number, lap: number, size: number): number =>
    (Math.round((speed * lap) / size) * size) / lap;
  return {
    x: repeatX ? nearest(parallax.x, space.width, image.width) : parallax.x,
    y: repeatY ? nearest(parallax.y, space.height, image.height) : parallax.y,
  };
}
