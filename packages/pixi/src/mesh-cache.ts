import { glyphsOf, type Shape } from "@cosmic/render";
import type { Images } from "@cosmic/render/canvas";
import { figureMesh } from "./figure-mesh.ts";
import { FramePacker } from "./frame-packer.ts";
import type { GradientPages } from "./gradient-pages.ts";
import type { Mesh } from "./mesh.ts";
import { bucketOf, hashOf, haveSameMesh } from "./shape-equality.ts";
import { spriteMesh } from "./sprite-mesh.ts";
import { textMesh } from "./text-mesh.ts";

/** The most frames that a mesh is kept without being drawn. */
const LONGEST_WAIT = 240;

interface Entry {
  readonly shape: Shape;
  readonly detail: number;
  readonly mesh: Mesh;
  framesDrawn: number;
  lastDrawn: number;
}

/**
 * The scale that a shape is built for, when it is shown at `scale`. It goes in steps, so that a
 * shape that grows is seldom rebuilt; textures have finer steps than triangles.
 */
export function detailOf(shape: Shape, scale: number): number {
  if (scale === 1) return 1;
  if (shape.type === "sprite" && shape.image.pixelated && !shape.quads) return 1;
  const size = Math.abs(scale);
  if (shape.type === "text" || shape.type === "sprite") {
    return 2 ** (Math.ceil(4 * Math.log2(Math.max(size, 0.05))) / 4);
  }
  let detail = 1;
  while (detail < size) detail *= 2;
  return detail;
}

/** A game may change a list of points after it has been drawn, as it does for a trail. */
function snapshotOf(shape: Shape): Shape {
  if (shape.type !== "path") return shape;
  return { ...shape, points: shape.points.map(({ x, y }) => ({ x, y })) };
}

/** One mesh for each distinct shape in use. It builds them, and frees those no longer drawn. */
export class MeshCache {
  private readonly buckets = new Map<string, Map<number, Entry[]>>();
  private readonly packer = new FramePacker();
  private latest: Entry | undefined;
  private frame = 0;
  /** Device pixels to the unit of the whole scene, which meshes are built for. */
  zoom = 0;
  private imageCount = 0;

  constructor(
    private readonly images: Images,
    private readonly gradients: GradientPages,
  ) {}

  /** `zoom` is device pixels to the scene's unit. */
  beginFrame(zoom: number): void {
    this.frame++;
    if (zoom !== this.zoom || this.images.size !== this.imageCount) this.clear();
    // A shape that changes every frame leaves a trail of meshes, which must not pile up.
    else
      this.evict(
        (entry) => this.frame - entry.lastDrawn > Math.min(4 * entry.framesDrawn, LONGEST_WAIT),
      );
    this.zoom = zoom;
    this.imageCount = this.images.size;
  }

  meshFor(shape: Shape, detail: number): Mesh {
    let entry = this.latest;
    if (entry?.detail !== detail || !haveSameMesh(entry.shape, shape)) {
      entry = this.find(shape, detail);
    }
    this.latest = entry;
    if (entry.lastDrawn !== this.frame) entry.framesDrawn++;
    entry.lastDrawn = this.frame;
    return entry.mesh;
  }

  clear(): void {
    this.evict(() => true);
  }

  private find(shape: Shape, detail: number): Entry {
    const [name, hash] = [bucketOf(shape), hashOf(shape)];
    const bucket = this.buckets.get(name) ?? new Map<number, Entry[]>();
    const entries = bucket.get(hash) ?? [];
    for (const entry of entries) {
      if (entry.detail === detail && haveSameMesh(entry.shape, shape)) return entry;
    }
    const mesh = this.build(shape, detail * this.zoom);
    const entry = { shape: snapshotOf(shape), detail, mesh, framesDrawn: 0, lastDrawn: 0 };
    entries.push(entry);
    this.buckets.set(name, bucket.set(hash, entries));
    return entry;
  }

  private build(shape: Shape, scale: number): Mesh {
    if (shape.type === "sprite") return spriteMesh(shape, scale, this.images, this.packer);
    if (shape.type !== "text") return figureMesh(shape, scale, this.gradients);
    const { font } = shape.style;
    return font?.type === "bitmapFont"
      ? this.build(glyphsOf(shape, font), scale)
      : textMesh(shape, scale);
  }

  private evict(isStale: (entry: Entry) => boolean): void {
    this.latest = undefined;
    for (const [name, bucket] of this.buckets) {
      for (const [hash, entries] of bucket) {
        if (!entries.some(isStale)) continue;
        for (const { mesh } of entries.filter(isStale)) {
          if ("pages" in mesh) for (const page of mesh.pages) page?.release();
          else mesh.texture?.page.release();
        }
        const kept = entries.filter((entry) => !isStale(entry));
        if (kept.length > 0) bucket.set(hash, kept);
        else bucket.delete(hash);
      }
      if (bucket.size === 0) this.buckets.delete(name);
    }
  }
}
