import { type ImageFile, isVector } from "../sprites/image.ts";
import { hexChannels } from "../support/hex.ts";
import type { Definitions } from "./definitions.ts";
import { type Attributes, element } from "./xml.ts";

/** Filters work on the colours as they are stored, as the other renderers do. */
export const IN_SRGB: Attributes = { "color-interpolation-filters": "sRGB" };

/** The attributes of a `use` that shows the whole of an image. */
export function useOf(image: ImageFile, definitions: Definitions): Attributes {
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

/** A filter that multiplies by a colour. */
export function defineTint(tint: string, definitions: Definitions): string {
  return definitions.once(`tint ${tint}`, () => {
    const steps = [
      element("feFlood", { "flood-color": tint }),
      element("feComposite", { in: "SourceGraphic", operator: "arithmetic", k1: 1 }),
    ];
    return definitions.define("filter", IN_SRGB, steps.join(""));
  });
}
