// biome-ignore-all lint/style/noNonNullAssertion: the hot loop indexes within its own bounds.
import { clamp } from "@cosmic/math";
import { RADIANS } from "../figures/outline.ts";
import type { Mark } from "../scene/scene.ts";
import type { Light, Walls } from "./light.ts";
import { visibilityPolygon } from "./visibility.ts";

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

/** The beams of the lights among some marks, with the shadows of the walls among them. */
export function beamsOf(lighting: readonly Mark[]): Beam[] {
  const walls = lighting.filter(({ shape }) => "occluder" in shape);
  const beams: Beam[] = [];
  for (const mark of lighting) {
    if (!("light" in mark.shape)) continue;
    const { radius, light } = mark.shape as Light;
    const { color = "#fff", shadows = true } = light;
    const spread = clamp(light.spread ?? 360, 0, 360);
    const { x, y } = mark;
    const angle = spread < 360 ? mark.angle - spread / 2 : 0;
    const pose = { x, y, angle, scale: radius * Math.abs(mark.scale) };
    if (!(pose.scale > 0 && Number.isFinite(x + y + angle + pose.scale + spread))) continue;
    const edges: number[] = [];
    if (shadows) for (const each of walls) addEdges(edges, each, pose);
    const outline = visibilityPolygon(edges, spread);
    beams.push({ x, y, angle, scale: pose.scale, color, alpha: Math.min(mark.alpha, 1), outline });
  }
  return beams;
}

/** Adds the edges of some walls that face a light, in the light's own coordinates. */
function addEdges(edges: number[], walls: Mark, light: Pose): void {
  const { occluder } = walls.shape as Walls;
  const back = -walls.angle * RADIANS;
  const [awayX, awayY] = [(light.x - walls.x) / walls.scale, (light.y - walls.y) / walls.scale];
  const x = awayX * Math.cos(back) - awayY * Math.sin(back);
  const y = awayX * Math.sin(back) + awayY * Math.cos(back);
  const radius = light.scale / Math.abs(walls.scale);
  const turn = (walls.angle - light.angle) * RADIANS;
  const cos = (Math.cos(turn) * walls.scale) / light.scale;
  const sin = (Math.sin(turn) * walls.scale) / light.scale;
  const area = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  const near = occluder.edgesWithin(area);
  for (let at = 0; at < near.length; at += 4) {
    const fromX = near[at]! - x;
    const fromY = near[at + 1]! - y;
    const toX = near[at + 2]! - x;
    const toY = near[at + 3]! - y;
    // A wall's far sides are in the shadow of its near ones already.
    if (fromX * toY - fromY * toX > -EDGE_ON * radius * radius) continue;
    edges.push(toX * cos - toY * sin, toX * sin + toY * cos);
    edges.push(fromX * cos - fromY * sin, fromX * sin + fromY * cos, occluder.depth / radius);
  }
}
