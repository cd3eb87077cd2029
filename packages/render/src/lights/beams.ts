// biome-ignore-all lint/style/noNonNullAssertion: the hot loop indexes within its own bounds.
import { clamp } from "@cosmic/math";
import { RADIANS } from "../figures/outline.ts";
import type { Shape } from "../scene/drawing.ts";
import type { Mark } from "../scene/scene.ts";
import type { Light, Walls } from "./light.ts";
import { Visibility } from "./visibility.ts";

/** An edge that points this nearly at a light hides nothing from it. */
const EDGE_ON = 1e-9;

/** Where a light is on the screen. `scale` is its radius there. */
type Pose = Pick<Mark, "x" | "y" | "angle" | "scale">;

/** What one light falls on. */
export interface Beam extends Pose {
  readonly color: string;
  readonly alpha: number;
  /** A fan of corners round the light, as x and y in turn, where the light's radius is 1. */
  readonly outline: readonly number[];
}

let visibility: Visibility | undefined;

/** The beams of the lights among some marks, with the shadows of the walls among them. */
export function beamsOf(lighting: readonly Mark[]): Beam[] {
  const walls = lighting.filter(({ shape }) => "occluder" in shape);
  const beams: Beam[] = [];
  let outlined: Shape | undefined;
  let outline: readonly number[] = [];
  for (const mark of lighting) {
    if (!("light" in mark.shape)) continue;
    const { radius, light } = mark.shape as Light;
    const { color = "#fff", shadows = true } = light;
    const spread = clamp(light.spread ?? 360, 0, 360);
    const { x, y } = mark;
    const angle = spread < 360 ? mark.angle - spread / 2 : 0;
    const pose = { x, y, angle, scale: radius * Math.abs(mark.scale) };
    if (!(pose.scale > 0 && Number.isFinite(x + y + angle + pose.scale + spread))) continue;
    // A light's copies at the seams share its shape, and have the same walls round them.
    if (mark.shape !== outlined) {
      visibility ??= new Visibility();
      if (shadows) for (const each of walls) addEdges(visibility, each, pose);
      outline = visibility.takeOutline(spread);
      outlined = mark.shape;
    }
    beams.push({ x, y, angle, scale: pose.scale, color, alpha: Math.min(mark.alpha, 1), outline });
  }
  return beams;
}

/** Adds the edges of some walls that face a light and are near it, in the light's own coordinates. */
function addEdges(visibility: Visibility, walls: Mark, light: Pose): void {
  const { occluder } = walls.shape as Walls;
  const x = (light.x - walls.x) / walls.scale;
  const y = (light.y - walls.y) / walls.scale;
  const radius = light.scale / walls.scale;
  const cos = Math.cos(light.angle * RADIANS) / radius;
  const sin = -Math.sin(light.angle * RADIANS) / radius;
  const depth = occluder.depth / radius;
  const area = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  for (const near of occluder.edgesNear(area)) {
    for (let at = 0; at < near.length; at += 4) {
      const fromX = near[at]! - x;
      const fromY = near[at + 1]! - y;
      const toX = near[at + 2]! - x;
      const toY = near[at + 3]! - y;
      if (!mayReach(fromX, fromY, toX, toY, radius)) continue;
      // A wall's far sides are in the shadow of its near ones already.
      if (fromX * toY - fromY * toX > -EDGE_ON * radius * radius) continue;
      visibility.add(
        toX * cos - toY * sin,
        toX * sin + toY * cos,
        fromX * cos - fromY * sin,
        fromX * sin + fromY * cos,
        depth,
      );
    }
  }
}

/** Whether the rectangle round an edge comes within a radius of the origin. */
function mayReach(fromX: number, fromY: number, toX: number, toY: number, radius: number): boolean {
  // Each is twice the gap along its axis, or 0 if the ends lie on both sides.
  const across = Math.abs(fromX) + Math.abs(toX) - Math.abs(toX - fromX);
  const down = Math.abs(fromY) + Math.abs(toY) - Math.abs(toY - fromY);
  return across * across + down * down < 4 * radius * radius;
}
