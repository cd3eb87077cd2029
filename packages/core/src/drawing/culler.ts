import type { Point } from "@cosmic/math";
import type { KindInfo } from "../flyers/kinds.ts";
import type { Viewport } from "./viewport.ts";

/**
 * Whether a body need not be asked to draw. Only its class can promise that, by declaring a `reach`:
 * nothing else shows how far its next picture will go.
 */
export function isOutOfSight(kind: KindInfo, place: Point, viewport: Viewport): boolean {
  const { reach } = kind.create as { reach?: number };
  return reach !== undefined && viewport.distanceTo(place) > reach;
}
