import { quadCorners, quadsOf, type Sprite } from "@cosmic/render";
import type { Images } from "@cosmic/render/canvas";
import { isSnapped } from "@cosmic/render/internal";
import { packColor, WHITE } from "./colors.ts";
import type { FramePacker } from "./frame-packer.ts";
import type { QuadMesh } from "./mesh.ts";

/** A sprite's quads, with textures for `scale` pixels to its unit. A missing picture gets its stand-in. */
export function spriteMesh(
  shape: Sprite,
  scale: number,
  images: Images,
  packer: FramePacker,
): QuadMesh {
  const quads = quadsOf(shape);
  const vertices = new Float32Array(16 * quads.length);
  const colors = new Uint32Array(quads.length);
  const pages = quads.map((quad, index) => {
    const picture = images.get(quad.image.url);
    const region = picture && packer.regionOf(picture, quad, scale);
    const color = region ? quad.tint : quad.standIn;
    colors[index] = color ? packColor(color) : WHITE;
    const { x: u = 0, y: v = 0, width = 0, height = 0 } = region ?? {};
    for (const [corner, { x, y }] of quadCorners(quad).entries()) {
      const [isRight, isLow] = [corner === 1 || corner === 2, corner >= 2];
      const vertex = [x, y, isRight ? u + width : u, isLow ? v + height : v];
      vertices.set(vertex, 16 * index + 4 * corner);
    }
    return region?.page.retain();
  });
  return { vertices, colors, pages, snaps: isSnapped(shape) };
}
