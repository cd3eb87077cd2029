import { cosDeg, sinDeg } from "@cosmic/math";
import type { AppliedEffect, Group } from "@cosmic/render";
import type { Viewport } from "./viewport.ts";

/** All the placements round a drawing, combined. It is on the map, unless it is `onHud`. */
export interface Transform {
  x: number;
  y: number;
  angle: number;
  scale: number;
  alpha: number;
  layer: number;
  parallaxX: number;
  parallaxY: number;
  wraps: boolean;
  onHud: boolean;
  /** The y that it stands at, if it is sorted by y. */
  foot: number | undefined;
  effect: AppliedEffect | undefined;
}

const NO_PARALLAX = { x: 1, y: 1 };

export function identity(): Transform {
  return {
    x: 0,
    y: 0,
    angle: 0,
    scale: 1,
    alpha: 1,
    layer: 0,
    parallaxX: 1,
    parallaxY: 1,
    wraps: true,
    onHud: false,
    foot: undefined,
    effect: undefined,
  };
}

/** The transform of what a group holds. */
export function nested(
  outer: Transform,
  { type, placement }: Group,
  viewport: Viewport,
): Transform {
  const { x = 0, y = 0, angle = 0, scale = 1, alpha = 1, layer = 0, wraps = true } = placement;
  const parent = type === "hud" && !outer.onHud ? { ...identity(), onHud: true } : outer;
  const turned = parent.angle !== 0 && (x !== 0 || y !== 0);
  const cos = turned ? cosDeg(parent.angle) : 1;
  const sin = turned ? sinDeg(parent.angle) : 0;
  const { x: parallaxX, y: parallaxY } =
    placement.parallax === undefined || parent.onHud
      ? NO_PARALLAX
      : viewport.parallaxOf(placement.parallax);
  const down = parent.y * parallaxY + (x * sin + y * cos) * parent.scale;
  const { sortY } = placement;
  return {
    x: parent.x * parallaxX + (x * cos - y * sin) * parent.scale,
    y: down,
    angle: parent.angle + angle,
    scale: parent.scale * scale,
    alpha: parent.alpha * alpha,
    layer: parent.layer + layer,
    parallaxX: parent.parallaxX * parallaxX,
    parallaxY: parent.parallaxY * parallaxY,
    wraps: parent.wraps && wraps,
    onHud: parent.onHud,
    foot: sortY === undefined ? parent.foot : down + sortY * parent.scale * scale,
    effect: parent.effect,
  };
}
