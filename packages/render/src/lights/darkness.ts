import { areaOfMarks } from "../effects/areas.ts";
import { flood, onLayer } from "../effects/layers.ts";
import { withStops } from "../figures/gradient.ts";
import { box } from "../figures/shapes.ts";
import { type Group, place } from "../scene/drawing.ts";
import type { BrushGradient, Easel } from "../scene/easel.ts";
import type { Effect } from "../scene/effect.ts";
import type { Mark } from "../scene/scene.ts";
import { RecentCache } from "../support/recent-cache.ts";
import { beamsOf } from "./beams.ts";
import { falloffOf } from "./light.ts";

/** See {@link darkness}. */
export interface DarknessOptions {
  /** The light that is everywhere, as a CSS colour. Defaults to black; white is full day. */
  readonly ambient?: string;
  /** It darkens the layers below this one. Defaults to 100. */
  readonly layer?: number;
  /** From 0, no darkness, to 1. Defaults to 1. */
  readonly alpha?: number;
}

/** The side of a box that covers any map. */
const EVERYWHERE = 1e9;

const falloffs: RecentCache<string, BrushGradient> = /* @__PURE__ */ new RecentCache();

/**
 * Darkens the whole map, except where there is a {@link light}. The HUD stays bright.
 * @example class Night extends Flyer { draw() { return darkness({ ambient: "#124" }); } }
 */
export function darkness(options: DarknessOptions = {}): Group {
  const { ambient = "#000", layer = 100, alpha = 1 } = options;
  const effect: Effect = {
    type: "darkness",
    ambient,
    paint(easel, marks, { stencil }) {
      const merge = { operation: "multiply", alpha: Math.min(marks[0]?.alpha ?? 1, 1) };
      onLayer(easel, areaOfMarks(marks), (map) => paintLightMap(map, ambient, stencil), merge);
    },
  };
  // The box paints nothing. It gives the darkness its place among the layers.
  const cover = box(EVERYWHERE, EVERYWHERE, { fill: "transparent" });
  return { ...place(cover, { layer, alpha, wraps: false }), effect };
}

/** Paints how much light each pixel gets, for the picture to be multiplied by. */
function paintLightMap(easel: Easel, ambient: string, lighting: readonly Mark[]): void {
  const { brush } = easel;
  flood(brush, "#000", "source-over");
  flood(brush, ambient, "lighter");
  for (const beam of beamsOf(lighting)) {
    const { color, outline } = beam;
    easel.moveTo(beam);
    brush.globalAlpha = beam.alpha;
    brush.fillStyle = falloffs.get(color, () =>
      withStops(brush.createRadialGradient(0, 0, 0, 0, 0, 1), falloffOf(color), brush),
    );
    brush.beginPath();
    brush.lineTo(0, 0);
    for (let at = 0; at < outline.length; at += 2) {
      brush.lineTo(outline[at] as number, outline[at + 1] as number);
    }
    brush.fill();
  }
}
