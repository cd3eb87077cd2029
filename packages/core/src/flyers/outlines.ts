import { cosDeg, type Point, sinDeg } from "@cosmic/math";
import {
  boxCorners,
  type Collider,
  circleCollider,
  lengthOf,
  turnedCollider,
} from "../geometry/collider.ts";
import type { NarrowPhase } from "../geometry/narrow-phase.ts";
import type { Body } from "./body.ts";
import type { BoxBody, PolygonBody } from "./shaped-bodies.ts";

/** What a body touches others as. */
export type Outline = "circle" | "box" | "polygon" | "sweep";

/** The keys of the engine's members on shaped bodies, which no subclass can clash with. */
export const SHAPE: unique symbol = /* @__PURE__ */ Symbol("shape");
export const TRAVEL: unique symbol = /* @__PURE__ */ Symbol("travel");
export const RETIRE_TRAVEL: unique symbol = /* @__PURE__ */ Symbol("retire travel");

/** What a body that is more than a circle says about itself. */
export interface BodyShape {
  readonly outline: Exclude<Outline, "circle">;
  /** It brings the geometry that tests it, so that a game of circles does not download that. */
  readonly narrowPhase: NarrowPhase;
}

/** A body whose outline is a `"sweep"`. */
export interface Swept {
  /** How far it has gone in this step. */
  [TRAVEL](): Point;
  /** Notes that its travel belongs to a step that is over. */
  [RETIRE_TRAVEL](): void;
}

export function shapeOf(flyer: object): BodyShape | undefined {
  return (flyer as { [SHAPE]?: BodyShape })[SHAPE];
}

export function outlineTypeOf(flyer: object): Outline {
  return shapeOf(flyer)?.outline ?? "circle";
}

/** A body's outline where it stands now, with no path behind it. */
export function colliderOf(body: Body, angle: number = body.angle): Collider {
  const outline = outlineTypeOf(body);
  let corners: number[];
  if (outline === "box") {
    corners = boxCorners((body as BoxBody).width / 2, (body as BoxBody).height / 2);
  } else if (outline === "polygon") {
    corners = [];
    for (const { x, y } of (body as PolygonBody).corners) corners.push(x, y);
  } else {
    return circleCollider(body.radius);
  }
  return turnedCollider(corners, cosDeg(angle), sinDeg(angle));
}

/** The radius that holds a body's outline at any angle. */
export function boundingRadius(body: Body, outline: Outline): number {
  if (outline === "box") return lengthOf((body as BoxBody).width, (body as BoxBody).height) / 2;
  if (outline !== "polygon") return body.radius;
  let square = 0;
  for (const { x, y } of (body as PolygonBody).corners) square = Math.max(square, x * x + y * y);
  return Math.sqrt(square);
}
