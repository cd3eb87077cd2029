import type { Point } from "@cosmic/math";
import type { Gradient } from "./gradient.ts";

/** How a shape is painted. With neither `stroke` nor `fill`, it gets a white outline. */
export interface Style {
  /** The outline's colour, as in CSS: `"#0ff"`, `"gold"`. */
  readonly stroke?: string;
  /** The inside's colour, or a gradient. */
  readonly fill?: string | Gradient;
  /** The outline's width. Defaults to 2. */
  readonly lineWidth?: number;
  /** How far a halo spreads beyond the outline, in its colour. Defaults to 0. */
  readonly glow?: number;
  /** From 0, unseen, to 1, solid. Fading this way costs a renderer nothing. */
  readonly alpha?: number;
  /** Higher layers cover lower ones; within a layer, later covers earlier. Defaults to 0. */
  readonly layer?: number;
  /** Adds its light to what is beneath, as fire does, instead of covering it. */
  readonly additive?: boolean;
}

/** See {@link circle}. */
export interface Circle {
  /** Tells the shapes apart. */
  readonly type: "circle";
  /** From the origin to the middle of the outline. */
  readonly radius: number;
  /** How it is painted. */
  readonly style: Style;
}

/** See {@link box}. */
export interface Box {
  /** Tells the shapes apart. */
  readonly type: "box";
  /** The length along x. */
  readonly width: number;
  /** The length along y. */
  readonly height: number;
  /** How it is painted. */
  readonly style: Style;
}

/** See {@link polygon} and {@link line}. */
export interface Path {
  /** Tells the shapes apart. */
  readonly type: "path";
  /** The corners, in order. */
  readonly points: readonly Point[];
  /** Whether the last point joins the first. */
  readonly closed: boolean;
  /** How it is painted. */
  readonly style: Style;
}

/** See {@link arc}. */
export interface Arc {
  /** Tells the shapes apart. */
  readonly type: "arc";
  /** From the origin to the middle of the outline. */
  readonly radius: number;
  /** Where it starts, in degrees. */
  readonly from: number;
  /** Where it ends, in degrees. */
  readonly to: number;
  /** How it is painted. */
  readonly style: Style;
}

/** A shape that is made of lines and areas. */
export type Figure = Circle | Box | Path | Arc;

/** The width of an outline whose style gives none. */
export const LINE_WIDTH = 2;

const PLAIN: Style = {};

/**
 * A circle round the origin.
 * @example circle(12, { stroke: "#0ff", glow: 6 })
 */
export function circle(radius: number, style: Style = PLAIN): Circle {
  return { type: "circle", radius, style };
}

/** A rectangle centred on the origin. */
export function box(width: number, height: number, style: Style = PLAIN): Box {
  return { type: "box", width, height, style };
}

/** A closed outline. Renderers recognise a list they have seen, so never change one afterwards. */
export function polygon(points: readonly Point[], style: Style = PLAIN): Path {
  return { type: "path", points, closed: true, style };
}

/** An open line through two or more points. */
export function line(points: readonly Point[], style: Style = PLAIN): Path {
  return { type: "path", points, closed: false, style };
}

/** Part of a circle, clockwise between two angles in degrees. Filled, it is a slice of pie. */
export function arc(radius: number, from: number, to: number, style: Style = PLAIN): Arc {
  return { type: "arc", radius, from, to, style };
}
