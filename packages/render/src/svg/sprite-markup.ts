import { hexChannels } from "../hex.ts";
import type { Rectangle } from "../rectangle.ts";
import { type ImageFile, isVector } from "../sprites/image.ts";
import { quadCorners, quadsOf } from "../sprites/quads.ts";
import { isSnapped } from "../sprites/snapping.ts";
import type { Quad, Sprite } from "../sprites/sprite.ts";
import type { Definitions } from "./definitions.ts";
import { type Attributes, element, exact, viewBoxOf } from "./xml.ts";

/** Filters work on the colours as they are stored, as the other renderers do. */
const IN_SRGB = { "color-interpolation-filters": "sRGB" };

/** The elements that paint a sprite or a batch at the origin: one for each quad. */
export function spriteMarkup(shape: Sprite, opacity: number, definitions: Definitions): string {
  const { image, style } = shape;
  const isWhole = !style.source && !image.frames && (image.columns ?? 1) * (image.rows ?? 1) === 1;
  return quadsOf(shape)
    .map((quad) => {
      // With no neighbour in its sheet or on the screen, it can keep its smooth edges.
      const frame =
        isWhole && !isSnapped(shape)
          ? element("g", placementOf(quad), viewport(quad, definitions))
          : element("use", { href: defineFrame(quad, definitions), ...placementOf(quad) });
      if (!quad.tint && opacity >= 1) return frame;
      const filter = quad.tint && `url(${defineTint(quad.tint, definitions)})`;
      return element("g", { filter, opacity: opacity < 1 ? opacity : undefined }, frame);
    })
    .join("");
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

/** The attributes of a `use` that shows the whole of an image. */
function useOf(image: ImageFile, definitions: Definitions): Attributes {
  const { url, width, height, columns = 1, rows = 1, colorKey } = image;
  const href = definitions.once(image, () => {
    // Any other file keeps its own size, so that its pixels are counted as on a canvas.
    const size = isVector(image) &&
      width * height > 0 && {
        width: width * columns,
        height: height * rows,
        preserveAspectRatio: "none",
      };
    return definitions.define("image", { href: definitions.href(url), ...size });
  });
  if (!colorKey) return { href };
  // The key is matched after enlarging, and smoothing would have mixed it with other colours.
  return {
    href,
    filter: `url(${defineKey(colorKey, definitions)})`,
    "image-rendering": "pixelated",
  };
}

/** A filter that keeps the pixels which differ from the key in any channel. */
function defineKey(colorKey: string, definitions: Definitions): string {
  return definitions.once(`key ${colorKey}`, () => {
    const differs = hexChannels(colorKey).map((key, channel) => {
      const table = Array.from({ length: 256 }, (_, level) => Number(level !== key));
      return element(`feFunc${"RGB"[channel]}`, { type: "discrete", tableValues: table.join(" ") });
    });
    const steps = [
      element("feComponentTransfer", {}, differs.join("")),
      element("feColorMatrix", { values: `${"0 ".repeat(15)}1 1 1 0 0` }),
      element("feComposite", { in: "SourceGraphic", operator: "in" }),
    ];
    return definitions.define("filter", IN_SRGB, steps.join(""));
  });
}

function defineTint(tint: string, definitions: Definitions): string {
  return definitions.once(`tint ${tint}`, () => {
    const steps = [
      element("feFlood", { "flood-color": tint }),
      element("feComposite", { in: "SourceGraphic", operator: "arithmetic", k1: 1 }),
    ];
    return definitions.define("filter", IN_SRGB, steps.join(""));
  });
}

function outlineOf({ x, y, width, height }: Rectangle): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}
