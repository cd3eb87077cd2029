import { type Shape, standInFor } from "@cosmic/render";
import type { Images } from "@cosmic/render/canvas";
import type { Container } from "pixi.js";
import { geometryOf } from "./geometry.ts";
import { keyOf } from "./likeness.ts";
import { type Artwork, Look } from "./look.ts";
import { letteringOf, pictureOf } from "./textures.ts";

/**
 * The scale that a shape is built for, when it is shown at `scale`. It goes in steps, so that a
 * shape that grows is seldom rebuilt; text has finer steps because it is a picture.
 */
export function detailOf(shape: Shape, scale: number): number {
  const size = Math.abs(scale);
  if (shape.type === "sprite" || !Number.isFinite(size)) return 1;
  if (shape.type === "text") return 2 ** (Math.ceil(4 * Math.log2(Math.max(size, 0.1))) / 4);
  return size <= 1 ? 1 : 2 ** Math.ceil(Math.log2(size));
}

/** The looks in use, one for each distinct shape. It builds them, and evicts those left unworn. */
export class Wardrobe {
  private readonly looks = new Map<string, Look>();
  private zoom = 0;
  private imageCount = 0;

  constructor(
    private readonly root: Container,
    private readonly images: Images,
  ) {}

  /** `zoom` is device pixels to the scene's unit. */
  beginFrame(zoom: number): void {
    if (zoom !== this.zoom || this.images.size !== this.imageCount) this.clear();
    this.zoom = zoom;
    this.imageCount = this.images.size;
  }

  lookFor(shape: Shape, detail: number): Look {
    const key = `${detail}|${keyOf(shape)}`;
    let look = this.looks.get(key);
    if (!look) {
      look = new Look(shape, detail, this.build(shape, detail * this.zoom), this.root);
      this.looks.set(key, look);
    }
    return look;
  }

  endFrame(): void {
    for (const [key, look] of this.looks) {
      look.endFrame();
      if (look.destroyed) this.looks.delete(key);
    }
  }

  clear(): void {
    this.root.removeChildren();
    for (const look of this.looks.values()) look.destroy();
    this.looks.clear();
  }

  private build(shape: Shape, scale: number): Artwork {
    if (shape.type === "text") return letteringOf(shape, scale);
    if (shape.type !== "sprite") return { context: geometryOf(shape, scale) };
    const picture = this.images.get(shape.image.url);
    return picture ? pictureOf(shape, picture, scale) : this.build(standInFor(shape), scale);
  }
}
