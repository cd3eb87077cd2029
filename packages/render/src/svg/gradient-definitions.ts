import { type ColorStop, courseOf, type Gradient } from "../figures/gradient.ts";
import type { Figure } from "../figures/shapes.ts";
import type { Definitions } from "./definitions.ts";
import { element } from "./xml.ts";

const IN_PLACE = { gradientUnits: "userSpaceOnUse" };

/** The `fill` attribute for a gradient on a shape. */
export function defineGradient(
  gradient: Gradient,
  shape: Figure,
  definitions: Definitions,
): string {
  const { from, to } = courseOf(gradient, shape);
  if (gradient.type === "radial") return defineRadial(gradient.stops, to.x, definitions);
  const course = { ...IN_PLACE, x1: from.x, y1: from.y, x2: to.x, y2: to.y };
  return `url(${definitions.define("linearGradient", course, stopsMarkup(gradient.stops))})`;
}

/** The `fill` attribute for colours that run out from the origin. */
export function defineRadial(
  stops: readonly ColorStop[],
  radius: number,
  definitions: Definitions,
): string {
  const course = { ...IN_PLACE, cx: 0, cy: 0, r: radius };
  return `url(${definitions.define("radialGradient", course, stopsMarkup(stops))})`;
}

function stopsMarkup(stops: readonly ColorStop[]): string {
  return stops
    .map(({ at, color, alpha }) =>
      element("stop", { offset: at, "stop-color": color, "stop-opacity": alpha }),
    )
    .join("");
}
