import { type Coat, circle, coatsOf, type Path, pathOf } from "@cosmic/render";
import type { Figure } from "@cosmic/render/internal";
import { buildLine, triangulateWithHoles } from "pixi.js";
import { packColor } from "./colors.ts";
import type { GradientPages } from "./gradient-pages.ts";
import type { TriangleMesh } from "./mesh.ts";

/** Up to this width in pixels, a cut corner looks round and has a fraction of the vertices. */
const THIN = 3;
/** PixiJS rounds corners far more finely than the eye can see, unless it works at this scale. */
const COARSE = 1 / 16;

/** A figure's triangles, at `scale` pixels to its unit. */
export function figureMesh(shape: Figure, scale: number, gradients: GradientPages): TriangleMesh {
  const vertices: number[] = [];
  const indices: number[] = [];
  const colors: number[] = [];
  const path = pathOf(shape, scale);
  const points = flatten(path, scale * COARSE);
  const fill = (polygon: number[]): void =>
    triangulateWithHoles(polygon, [], vertices, 2, vertices.length / 2, indices, indices.length);

  const passes = coatsOf(shape, scale);
  let textured = 0;
  for (const pass of passes) {
    const dot = dotOf(shape, points, pass.width, scale);
    if (dot) fill(flatten(dot, scale * COARSE));
    else if (pass.width === 0) fill(points);
    else if (points.length >= 4) {
      buildLine(
        points,
        penOf(shape, pass, scale),
        false,
        path.closed && points.length > 4,
        vertices,
        indices,
      );
    }
    const color = packColor(pass.gradient ? "#fff" : pass.color, pass.alpha);
    if (pass.gradient) textured = vertices.length / 2;
    while (colors.length < vertices.length / 2) colors.push(color);
  }
  const mesh = welded(vertices, colors, indices, textured);
  const gradient = passes[0]?.gradient;
  if (!gradient) return mesh;
  const corners = mesh.positions.subarray(0, 2 * textured);
  return { ...mesh, texture: gradients.textureOf(gradient, shape, corners, scale) };
}

/**
 * Drops the repeats that PixiJS leaves at joints, since every vertex is copied in every frame.
 * The first `kept` vertices stay as they are.
 */
function welded(
  vertices: number[],
  colors: number[],
  indices: number[],
  kept: number,
): TriangleMesh {
  const positions: number[] = [];
  const keptColors: number[] = [];
  const places = new Map<number, number>();
  const placeOf = colors.map((color, vertex) => {
    const x = Math.fround((vertices[2 * vertex] ?? 0) / COARSE);
    const y = Math.fround((vertices[2 * vertex + 1] ?? 0) / COARSE);
    const key = x * 65_537 + y;
    const twin = places.get(key) ?? -1;
    const isSame = positions[2 * twin] === x && positions[2 * twin + 1] === y;
    if (isSame && keptColors[twin] === color) return twin;
    if (vertex >= kept) places.set(key, keptColors.length);
    positions.push(x, y);
    return keptColors.push(color) - 1;
  });
  return {
    positions: new Float32Array(positions),
    colors: new Uint32Array(keptColors),
    indices: new Uint32Array(indices.map((vertex) => placeOf[vertex] ?? 0)),
  };
}

function penOf(shape: Figure, pass: Coat, scale: number): Parameters<typeof buildLine>[1] {
  const square = shape.type === "box" && pass.alpha === 1;
  const smooth = shape.type === "circle" || (shape.type === "arc" && !shape.style.fill);
  const join = square || smooth || pass.width * scale <= THIN ? "miter" : "round";
  // PixiJS cuts off even a round corner that is sharper than this limit.
  const miterLimit = join === "round" ? Number.POSITIVE_INFINITY : 2;
  return { width: pass.width * scale * COARSE, alignment: 0.5, cap: "round", join, miterLimit };
}

/** The disc that a stroke comes out as, if it does. PixiJS would fold it over itself, or skip it. */
function dotOf(shape: Figure, flat: number[], width: number, scale: number): Path | undefined {
  if (shape.type === "circle" && shape.radius > 0 && shape.radius < width / 2) {
    return pathOf(circle(shape.radius + width / 2), scale);
  }
  const center = shape.type === "path" && flat.length === 2 && shape.points[1];
  if (!center || width === 0) return undefined;
  const disc = pathOf(circle(width / 2), scale);
  return { ...disc, points: disc.points.map(({ x, y }) => ({ x: x + center.x, y: y + center.y })) };
}

/** Coordinates in pairs, without the repeats and gaps that PixiJS would turn into spikes. */
function flatten({ points }: Path, scale: number): number[] {
  const flat: number[] = [];
  for (const point of points) {
    const [x, y] = [point.x * scale, point.y * scale];
    if (Number.isFinite(x + y) && (x !== flat.at(-2) || y !== flat.at(-1))) flat.push(x, y);
  }
  return flat;
}
