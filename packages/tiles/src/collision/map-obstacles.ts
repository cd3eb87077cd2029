import type { Space } from "@cosmic/core";
import type { MapState } from "../map/changes.ts";
import { perMap } from "../map/map-data.ts";
import { collectCopies, type Repeating } from "./copies.ts";
import { ObjectColliders } from "./object-colliders.ts";
import type { Area, Obstacles } from "./obstacles.ts";
import { overhangOf, TileColliders } from "./tile-colliders.ts";

const collidersOf = /* @__PURE__ */ perMap((map): Repeating<MapState>[] => {
  const overhang = overhangOf(map);
  const hasSolidTiles = map.tiles.some((tile) => tile.solid);
  const ofTiles = map.layers.flatMap(({ type, parallax, properties }, index) => {
    const isScenery = parallax.x !== 1 || parallax.y !== 1;
    const mayBlock = properties.solid ?? (!isScenery && (hasSolidTiles || properties.oneWay));
    return type === "tiles" && mayBlock ? [new TileColliders(map, index, overhang)] : [];
  });
  const ofObjects = new ObjectColliders(map);
  return ofObjects.isEmpty ? ofTiles : [...ofTiles, ofObjects];
});

/** Adds all of a map that blocks within an area, and perhaps a little that is just outside it. */
export function collectFromMap(state: MapState, space: Space, area: Area, list: Obstacles): void {
  for (const colliders of collidersOf(state.map)) {
    collectCopies(colliders, state, space, area, list);
  }
}
