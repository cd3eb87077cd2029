import type { Point } from "@cosmic/math";

/** How a shape is painted. With neither `stroke` nor `fill`, it gets a white outline. */
export interface Style {
  /** The outline's colour, as in CSS: `"#0ff"`, `"gold"`. */
  readonly stroke?: string;
  /** The inside's colour. */
  readonly fill?: string;
  /** The outline's width. Defaults to 2. */
  readonly lineWidth?: number;
  /** How far a halo spreads beyond the outline, in its colour. Defaults to 0. */
  readonly glow?: number;
  /** From 0, unseen, to 1, solid. Fading this way costs a renderer nothing. */
  readonly alpha?: number;
  /** Higher layers cover lower ones; within a layer, later covers earlier. Defaults to 0. */
  readonly layer?: number;
}

/** How text is painted: in a monospaced face, centred vertically on its origin. */
export interface TextStyle extends Pick<Style, "fill" | "glow" | "alpha" | "layer"> {
  /** The height of a line. Defaults to 16. */
  readonly size?: number;
  /** Which part of the text sits on its origin. Defaults to `"center"`. */
  readonly align?: "left" | "center" | "right";
  readonly bold?: boolean;
}

/** See {@link circle}. */
export interface Circle {
  readonly type: "circle";
  readonly radius: number;
  readonly style: Style;
}

/** See {@link box}. */
export interface Box {
  readonly type: "box";
  readonly width: number;
  readonly height: number;
  readonly style: Style;
}

/** See {@link polygon} and {@link line}. */
export interface Path {
  readonly type: "path";
  readonly points: readonly Point[];
  readonly closed: boolean;
  readonly style: Style;
}

/** See {@link arc}. */
export interface Arc {
  readonly type: "arc";
  readonly radius: number;
  readonly from: number;
  readonly to: number;
  readonly style: Style;
}

/** See {@link text}. */
export interface Text {
  readonly type: "text";
  readonly text: string;
  readonly style: TextStyle;
}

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

/** One line of text, white unless it has a `fill`. */
export function text(words: string | number, style: TextStyle = PLAIN): Text {
  return { type: "text", text: String(words), style };
}
