import type { Mark } from "../scene/scene.ts";
import { isVector } from "../sprites/image.ts";
import { quadCorners, quadsOf } from "../sprites/quads.ts";
import { isOnGrid, isSnapped } from "../sprites/snapping.ts";
import type { Quad, Sprite } from "../sprites/sprite.ts";
import type { Rectangle } from "../support/rectangle.ts";
import type { Definitions } from "./definitions.ts";
import { defineTint, useOf } from "./image-definitions.ts";
import { type Attributes, element, exact, viewBoxOf } from "./xml.ts";

/** The elements that paint a sprite or a batch at the origin: one for each quad. */
export function spriteMarkup(shape: Sprite, opacity: number, definitions: Definitions): string {
  const { image, style } = shape;
  const isWhole = !style.source && !image.frames && (image.columns ?? 1) * (image.rows ?? 1) === 1;
  return tinted(quadsOf(shape), definitions, (quad) => {
    const look = { ...placementOf(quad), opacity: opacity < 1 ? opacity : undefined };
    // With no neighbour in its sheet or on the screen, it can keep its smooth edges.
    return isWhole && !isSnapped(shape)
      ? element("g", look, viewport(quad, definitions))
      : element("use", { href: defineFrame(quad, definitions), ...look });
  });
}

/** Whether a mark is a batch whose pixels fall on the picture's own, once it is on a whole one. */
export function isTiling({ shape, angle, scale }: Mark): boolean {
  if (shape.type !== "sprite" || !shape.quads || angle !== 0 || !Number.isInteger(scale))
    return false;
  const isEnlarged = ({ width, height, source }: Quad): boolean =>
    scale !== 1 || width * height !== source.width * source.height;
  return shape.quads.every((quad) => isOnGrid(quad) && (quad.image.pixelated || !isEnlarged(quad)));
}

/**
 * A batch that {@link isTiling}, as rectangles filled with patterns. Browsers paint those many
 * times faster than masks, but as exactly only on whole pixels.
 */
export function tilingMarkup(shape: Sprite, opacity: number, definitions: Definitions): string {
  const tiles = tinted(quadsOf(shape), definitions, (quad) =>
    element("use", { href: defineTile(quad, definitions), ...placementOf(quad) }),
  );
  return element("g", { "fill-opacity": opacity < 1 ? opacity : undefined }, tiles);
}

/** The markup of some quads, with one filter round each run that has the same tint. */
function tinted(
  quads: readonly Quad[],
  definitions: Definitions,
  markupOf: (quad: Quad) => string,
): string {
  let [markup, run] = ["", ""];
  for (const [at, quad] of quads.entries()) {
    run += markupOf(quad);
    const [{ tint }, next] = [quad, quads[at + 1]];
    if (next && next.tint === tint) continue;
    markup += tint ? element("g", { filter: `url(${defineTint(tint, definitions)})` }, run) : run;
    run = "";
  }
  return markup;
}

function defineTile({ image, source }: Quad, definitions: Definitions): string {
  const picture = useOf(image, definitions);
  const viewBox = viewBoxOf(source);
  return definitions.once(`tile ${picture.href} ${picture.filter} ${viewBox}`, () => {
    const { width, height } = source;
    const content = element("use", { ...picture, "image-rendering": "pixelated" });
    const cell = { width, height, viewBox, patternUnits: "userSpaceOnUse" };
    const fill = `url(${definitions.define("pattern", cell, content)})`;
    return definitions.define("rect", { width, height, fill, "shape-rendering": "crispEdges" });
  });
}

/** Takes a frame from the origin, at its size in the file, to its place. */
function placementOf(quad: Quad): Attributes {
  const { width, height } = quad.source;
  const [a, b, , d] = quadCorners(quad);
  const axes = [
    (b.x - a.x) / width,
    (b.y - a.y) / width,
    (d.x - a.x) / height,
    (d.y - a.y) / height,
  ];
  const corner = `${exact(a.x)} ${exact(a.y)}`;
  const matrix = axes.map(exact).join(" ");
  return {
    transform: matrix === "1 0 0 1" ? `translate(${corner})` : `matrix(${matrix} ${corner})`,
  };
}

function viewport({ image, source }: Quad, definitions: Definitions): string {
  const { width, height } = source;
  const picture = element("use", useOf(image, definitions));
  return element("svg", { width, height, viewBox: viewBoxOf(source) }, picture);
}

/**
 * A frame, cut out by a mask with crisp edges. Browsers soften the edge of any clip, which shows
 * as gaps between tiles and lets the neighbours in the sheet show through.
 */
function defineFrame({ image, source }: Quad, definitions: Definitions): string {
  const picture = useOf(image, definitions);
  const key = `${picture.href} ${picture.filter} ${image.pixelated} ${viewBoxOf(source)}`;
  return definitions.once(key, () => {
    const { width, height } = source;
    const layer = (outline: string, rendering?: string): string => {
      const path = {
        d: outline,
        fill: "#fff",
        "fill-rule": "evenodd",
        "shape-rendering": "crispEdges",
      };
      const region = {
        maskUnits: "userSpaceOnUse",
        x: -width / 2,
        y: -height / 2,
        width: 2 * width,
        height: 2 * height,
      };
      const mask = definitions.define("mask", region, element("path", path));
      const shown = element("use", {
        ...picture,
        x: -source.x,
        y: -source.y,
        "image-rendering": rendering,
      });
      return element("g", { mask: `url(${mask})` }, shown);
    };
    const whole = outlineOf({ x: 0, y: 0, width, height });
    if (image.pixelated || isVector(image) || Math.min(width, height) <= 1) {
      return definitions.define("g", {}, layer(whole, "pixelated"));
    }
    // Smoothing would reach the neighbours from the outer half pixel, so that is not smoothed.
    const inner = outlineOf({ x: 0.5, y: 0.5, width: width - 1, height: height - 1 });
    return definitions.define("g", {}, layer(inner) + layer(whole + inner, "pixelated"));
  });
}

function outlineOf({ x, y, width, height }: Rectangle): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}
