import { cosDeg, sinDeg } from "@cosmic/math";
import {
  boxCorners,
  type Collider,
  circleCollider,
  lengthOf,
  turnedCollider,
} from "../geometry/collider.ts";
import type { Body } from "./body.ts";
import { BoxBody, FastBody, PolygonBody } from "./shaped-bodies.ts";

/** What a body touches others as. */
export type Outline = "circle" | "box" | "polygon" | "sweep";

export function outlineTypeOf(body: unknown): Outline {
  if (body instanceof BoxBody) return "box";
  if (body instanceof PolygonBody) return "polygon";
  return body instanceof FastBody ? "sweep" : "circle";
}

/** A body's outline where it stands now, with no path behind it. */
export function colliderOf(body: Body, angle: number = body.angle): Collider {
  let corners: number[];
  if (body instanceof BoxBody) {
    corners = boxCorners(body.width / 2, body.height / 2);
  } else if (body instanceof PolygonBody) {
    corners = [];
    for (const { x, y } of body.corners) corners.push(x, y);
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
