import { areaOfMarks } from "../effects/areas.ts";
import { beamsOf } from "../lights/beams.ts";
import { falloffOf } from "../lights/light.ts";
import type { AppliedEffect } from "../scene/effect.ts";
import type { Mark } from "../scene/scene.ts";
import { intersection, type Rectangle } from "../support/rectangle.ts";
import type { Definitions } from "./definitions.ts";
import { defineRadial } from "./gradient-definitions.ts";
import { IN_SRGB } from "./image-definitions.ts";
import { type Attributes, element, exact, short } from "./xml.ts";

/** What an effect needs of the picture round it. */
interface Surroundings {
  /** The part of the screen that shows. */
  readonly area: Rectangle;
  readonly definitions: Definitions;
  markupOf(marks: readonly Mark[], within?: AppliedEffect): string;
}

/** The elements that paint some marks with an effect. Filters are for Pixi, and are left out. */
export function effectMarkup(
  marks: readonly Mark[],
  applied: AppliedEffect,
  { area, definitions, markupOf }: Surroundings,
): string {
  const { effect, stencil } = applied;
  const region = intersection(areaOfMarks(marks), area);
  const group = (look: Attributes): string => element("g", look, markupOf(marks, applied));
  const flooded = (color: string, amount: number): string => {
    const steps =
      element("feFlood", { "flood-color": color, "flood-opacity": amount }) +
      element("feComposite", { in2: "SourceGraphic", operator: "atop" });
    const frame = { ...IN_SRGB, filterUnits: "userSpaceOnUse", ...region };
    return `url(${definitions.define("filter", frame, steps)})`;
  };
  switch (effect.type) {
    case "clip":
    case "mask": {
      // Where an SVG mask is white, it shows what it masks.
      const isHole = effect.type === "mask" && effect.invert;
      const filter = effect.type === "mask" ? flooded(isHole ? "#000" : "#fff", 1) : undefined;
      const paper = isHole ? element("rect", { ...region, fill: "#fff" }) : "";
      const content = paper + element("g", { filter }, markupOf(stencil));
      const mask = definitions.define("mask", { maskUnits: "userSpaceOnUse", ...region }, content);
      return group({ mask: `url(${mask})` });
    }
    case "flash":
      return group({ filter: flooded(effect.color, effect.amount) });
    case "blend":
      return group({
        style: `mix-blend-mode:${effect.mode === "add" ? "plus-lighter" : effect.mode}`,
      });
    case "darkness": {
      const ambient = ["#000", effect.ambient].map((fill) => element("rect", { ...region, fill }));
      const look = { style: "mix-blend-mode:multiply", opacity: Math.min(marks[0]?.alpha ?? 1, 1) };
      return element("g", look, [...ambient, ...lightsMarkup(stencil, definitions)].join("\n"));
    }
    default:
      return markupOf(marks, applied);
  }
}

function lightsMarkup(lighting: readonly Mark[], definitions: Definitions): string[] {
  return beamsOf(lighting).map(({ x, y, angle, scale, color, alpha, outline }) =>
    element("polygon", {
      points: [0, 0, ...outline].map(short).join(" "),
      transform: `translate(${short(x)} ${short(y)}) rotate(${short(angle)}) scale(${exact(scale)})`,
      fill: defineRadial(falloffOf(color), 1, definitions),
      "fill-opacity": alpha,
      style: "mix-blend-mode:plus-lighter",
    }),
  );
}
