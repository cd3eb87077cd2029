import { type Shape, standInFor } from "@cosmic/render";
import type { Images } from "@cosmic/render/canvas";
import type { Artwork } from "./artwork.ts";
import { geometryOf } from "./geometry.ts";
import { alike, familyOf, hashOf } from "./likeness.ts";
import { letteringOf, pictureOf } from "./textures.ts";

/** The most frames that artwork waits to be drawn again. */
const LONGEST_WAIT = 240;

interface Look {
  readonly shape: Shape;
  readonly detail: number;
  readonly artwork: Artwork;
  framesDrawn: number;
  lastDrawn: number;
}

/**
 * The scale that a shape is built for, when it is shown at `scale`. It goes in steps, so that a
 * shape that grows is seldom rebuilt; text has finer steps because it is a picture.
 */
export function detailOf(shape: Shape, scale: number): number {
  if (scale === 1 || shape.type === "sprite") return 1;
  const size = Math.abs(scale);
  if (shape.type === "text") return 2 ** (Math.ceil(4 * Math.log2(Math.max(size, 0.1))) / 4);
  let detail = 1;
  while (detail < size) detail *= 2;
  return detail;
}

/** One piece of artwork for each distinct shape in use. It builds them, and evicts the unworn. */
export class Wardrobe {
  private readonly families = new Map<string, Map<number, Look[]>>();
  private latest: Look | undefined;
  private frame = 0;
  private zoom = 0;
  private imageCount = 0;

  constructor(private readonly images: Images) {}

  /** `zoom` is device pixels to the scene's unit. */
  beginFrame(zoom: number): void {
    this.frame++;
    if (zoom !== this.zoom || this.images.size !== this.imageCount) this.clear();
    // A shape that changes every frame leaves a trail of looks, which must not pile up.
    else
      this.evict(
        (look) => this.frame - look.lastDrawn > Math.min(4 * look.framesDrawn, LONGEST_WAIT),
      );
    this.zoom = zoom;
    this.imageCount = this.images.size;
  }

  artworkFor(shape: Shape, detail: number): Artwork {
    let look = this.latest;
    if (look?.detail !== detail || !alike(look.shape, shape)) look = this.find(shape, detail);
    this.latest = look;
    if (look.lastDrawn !== this.frame) look.framesDrawn++;
    look.lastDrawn = this.frame;
    return look.artwork;
  }

  clear(): void {
    this.evict(() => true);
  }

  private find(shape: Shape, detail: number): Look {
    const [name, hash] = [familyOf(shape), hashOf(shape)];
    const family = this.families.get(name) ?? new Map<number, Look[]>();
    const looks = family.get(hash) ?? [];
    for (const look of looks) if (look.detail === detail && alike(look.shape, shape)) return look;

    const artwork = this.build(shape, detail * this.zoom);
    const look = { shape, detail, artwork, framesDrawn: 0, lastDrawn: 0 };
    looks.push(look);
    this.families.set(name, family.set(hash, looks));
    return look;
  }

  private build(shape: Shape, scale: number): Artwork {
    if (shape.type === "text") return letteringOf(shape, scale);
    if (shape.type !== "sprite") return geometryOf(shape, scale);
    const picture = this.images.get(shape.image.url);
    return picture ? pictureOf(shape, picture, scale) : geometryOf(standInFor(shape), scale);
  }

  private evict(isStale: (look: Look) => boolean): void {
    this.latest = undefined;
    for (const [name, family] of this.families) {
      for (const [hash, looks] of family) {
        if (!looks.some(isStale)) continue;
        for (const { artwork } of looks.filter(isStale)) artwork.texture?.destroy();
        const kept = looks.filter((look) => !isStale(look));
        if (kept.length > 0) family.set(hash, kept);
        else family.delete(hash);
      }
      if (family.size === 0) this.families.delete(name);
    }
  }
}
