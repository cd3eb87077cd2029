import type { ColorStop } from "../figures/gradient.ts";
import { type Circle, circle } from "../figures/shapes.ts";
import { type Group, place } from "../scene/drawing.ts";
import type { Rectangle } from "../support/rectangle.ts";

/** See {@link light}. */
export interface LightOptions {
  /** As in CSS. Defaults to white. Lights add up, so red and green make yellow. */
  readonly color?: string;
  /** How strong it is, from 0 to 1. Defaults to 1. */
  readonly alpha?: number;
  /** The width of its cone in degrees, which points right until it is turned. Defaults to 360. */
  readonly spread?: number;
  /** Whether walls stop it. Defaults to true. */
  readonly shadows?: boolean;
}

/** A light, as a circle that a scene places, culls and copies like any other. */
export interface Light extends Circle {
  readonly light: LightOptions;
}

/** What stops light. */
export interface Occluder {
  /** How far light goes into a wall, so that the wall's face can be seen. */
  readonly depth: number;
  /**
   * Lists that between them hold every edge that crosses a rectangle. An edge is the x and y of both
   * ends, and runs clockwise round what is solid. On a torus the rectangle may lie past the map.
   */
  edgesNear(area: Rectangle): readonly ArrayLike<number>[];
}

/** An occluder, as a circle that is never out of sight. */
export interface Walls extends Circle {
  readonly occluder: Occluder;
}

/**
 * A light at the origin, which fades to nothing at `radius`. It shows only in {@link darkness}.
 * @example draw() { return [sprite(torch), light(80, { color: "orange" })]; }
 */
export function light(radius: number, options: LightOptions = {}): Group {
  const lighting: Light = { ...circle(radius, { alpha: options.alpha }), light: options };
  return { ...place(undefined, {}), lighting };
}

/** Makes walls cast shadows. They answer for their own copies at a torus's seams. */
export function walls(occluder: Occluder): Group {
  const lighting: Walls = { ...circle(Infinity), occluder };
  return { ...place(undefined, {}), lighting };
}

const FALLOFF_STEPS = 12;

/** A light's strength from its middle to its rim. It is flat at both ends, so neither shows. */
export function falloffOf(color: string): ColorStop[] {
  return Array.from({ length: FALLOFF_STEPS + 1 }, (_, step) => {
    const at = step / FALLOFF_STEPS;
    return { at, color, alpha: (1 - at * at) * (1 - at * at) };
  });
}
