import type { Placement } from "@cosmic/core";
import type { MapLayer } from "../map/layer.ts";
import type { Properties } from "../map/tile.ts";

/** A map is behind flyers of any age, unless a layer's `layer` property says otherwise. */
const BEHIND = -1;

/** The layer of the scene that a map's layer is drawn in. */
export function depthOf({ properties }: MapLayer): number {
  return typeof properties.layer === "number" ? properties.layer : BEHIND;
}

/**
 * How far below its own bottom edge a tile or an object stands, if it is sorted by y. The first of
 * some sets of properties that has `sortY` decides, and `true` counts as 0.
 */
export function footOf(...sets: (Properties | undefined)[]): number | undefined {
  const sortY = sets.find((properties) => properties?.sortY !== undefined)?.sortY;
  return sortY === true ? 0 : typeof sortY === "number" ? sortY : undefined;
}

/** Sorts something by y among the flyers of layer 0, or of the layer that its own names. */
export function standingAt(sortY: number, { properties }: MapLayer): Placement {
  return { sortY, layer: typeof properties.layer === "number" ? 0 : -BEHIND };
}
