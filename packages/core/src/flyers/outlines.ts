import { cosDeg, sinDeg } from "@cosmic/math";
import {
  boxCorners,
  type Collider,
  circleCollider,
  lengthOf,
  turnedCollider,
  turnedPieces,
} from "../geometry/collider.ts";
import type { Body } from "./body.ts";
import type { BoxBody, PolygonBody } from "./shaped-bodies.ts";

/** What a body touches others as. */
export type Outline = "circle" | "box" | "polygon" | "pieces";

// These methods have symbols for keys, so that no subclass can clash with them.
/** The key of the method by which a body names its {@link Outline}, if that is not a circle. */
export const OUTLINE: unique symbol = /* @__PURE__ */ Symbol("outline");
/** The key of a body's method that gives its {@link Pieces}. */
export const PIECES: unique symbol = /* @__PURE__ */ Symbol("pieces");
/** The key of a rigid body's method that gives a body's contacts, as the solver found them. */
export const SOLVED_CONTACTS: unique symbol = /* @__PURE__ */ Symbol("solved contacts");

/** The key of the method by which a body of pieces draws its outline, given a style. */
export const DRAW_OUTLINE: unique symbol = /* @__PURE__ */ Symbol("draw outline");
/** The key of a flyer's method that draws more about it for an inspector, given the view. */
export const INSPECT: unique symbol = /* @__PURE__ */ Symbol("inspect");

/** An outline of convex pieces, which is never altered. */
export interface Pieces {
  /** Each piece, unturned. */
  readonly colliders: readonly Collider[];
  /** How far they reach from the body's position. */
  readonly boundingRadius: number;
}

interface Outlined {
  [OUTLINE]?(): Outline;
  [PIECES](): Pieces;
}

export function outlineTypeOf(flyer: object): Outline {
  const outlined = flyer as Partial<Outlined>;
  return outlined[PIECES] ? "pieces" : (outlined[OUTLINE]?.() ?? "circle");
}

export function piecesOf(body: Body): Pieces {
  return (body as Body & Outlined)[PIECES]();
}

/** A body's outline where it stands now, with no path behind it. */
export function colliderOf(body: Body, angle: number = body.angle): Collider {
  const outline = outlineTypeOf(body);
  if (outline === "circle") return circleCollider(body.radius);
  const [cos, sin] = [cosDeg(angle), sinDeg(angle)];
  if (outline === "pieces") return turnedPieces(piecesOf(body).colliders, cos, sin);
  if (outline === "box") {
    const { width, height } = body as BoxBody;
    return turnedCollider(boxCorners(width / 2, height / 2), cos, sin);
  }
  const corners: number[] = [];
  for (const { x, y } of (body as PolygonBody).corners) corners.push(x, y);
  return turnedCollider(corners, cos, sin);
}

/** The radius that holds a body's outline at any angle. */
export function boundingRadius(body: Body, outline: Outline): number {
  if (outline === "circle") return body.radius;
  if (outline === "box") return lengthOf((body as BoxBody).width, (body as BoxBody).height) / 2;
  if (outline === "pieces") return piecesOf(body).boundingRadius;
  let square = 0;
  for (const { x, y } of (body as PolygonBody).corners) square = Math.max(square, x * x + y * y);
  return Math.sqrt(square);
}
