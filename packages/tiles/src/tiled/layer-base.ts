import { type BlendMode, clamp } from "@cosmic/core";
import type { LayerBase } from "../map/layer.ts";
import type { Fields } from "./fields.ts";
import type { Project } from "./project.ts";
import { readProperties } from "./properties.ts";

/** What all layers have, combined with what they inherit from their group. */
export function readLayerBase(layer: Fields, group: LayerBase, project: Project): LayerBase {
  const tint = layer.color("tintcolor");
  // Before offsets, an image layer was placed by x and y.
  const old = (key: string): number => (layer.raw.type === "imagelayer" ? layer.number(key, 0) : 0);
  return {
    name: layer.text("name", ""),
    groups: group.groups,
    x: group.x + layer.number("offsetx", old("x")),
    y: group.y + layer.number("offsety", old("y")),
    visible: group.visible && layer.flag("visible", true),
    opacity: group.opacity * clamp(layer.number("opacity", 1), 0, 1),
    tint: tint && group.tint ? multiply(tint, group.tint) : (tint ?? group.tint),
    parallax: {
      x: group.parallax.x * layer.number("parallaxx", 1),
      y: group.parallax.y * layer.number("parallaxy", 1),
    },
    properties: { ...group.properties, ...readProperties(layer, project, "layer") },
  };
}

const BLEND_MODES = [
  "normal",
  "add",
  "multiply",
  "screen",
  "overlay",
  "darken",
  "lighten",
  "color-dodge",
  "color-burn",
  "hard-light",
  "soft-light",
  "difference",
  "exclusion",
] as const;

/** A layer that has no blend mode of its own takes its group's. */
export function readBlend(layer: Fields, group: BlendMode = "normal"): BlendMode {
  const own = layer.choice("mode", BLEND_MODES);
  return own === "normal" ? group : own;
}

/** Multiplies two colours of the form `#rrggbb` or `#rrggbbaa`. */
function multiply(a: string, b: string): string {
  const channel = (color: string, at: number): number =>
    Number.parseInt(color.slice(at, at + 2) || "ff", 16);
  const product = [1, 3, 5, 7].map((at) => Math.round((channel(a, at) * channel(b, at)) / 255));
  if (product[3] === 255) product.pop();
  return `#${product.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
