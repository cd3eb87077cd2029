import { blended, type Drawing, type Point, place, type View } from "@cosmic/core";
import type { MapState } from "../map/changes.ts";
import type { MapData } from "../map/map-data.ts";
import { drawImage, seamlessParallax } from "./image-layer.ts";
import { drawObjects } from "./object-layer.ts";
import { periodOf } from "./sight.ts";
import { depthOf } from "./standing.ts";
import { drawTiles } from "./tile-layer.ts";

/** What is in sight of every visible layer, without the objects of some classes. */
export function drawMap(state: MapState, hiddenClasses: readonly string[], view: View): Drawing {
  const { map } = state;
  const moment = { seconds: view.time + view.afterEnd, pixel: pixelAt(view.zoom) };
  // With a camera, what does not scroll is seen round 0, 0. Without one there is no parallax.
  const fixed = view.sightAt(0);
  const pivot = fixed.x === -fixed.width / 2 ? pivotOf(map) : { x: 0, y: 0 };

  return map.layers.map((layer, index) => {
    if (layer.type === "group" || !layer.visible || layer.opacity === 0) return undefined;
    const parallax = layer.type === "image" ? seamlessParallax(layer, view.space) : layer.parallax;
    // Objects' places already count their layer's offset.
    const corner = layer.type === "objects" ? { x: 0, y: 0 } : layer;
    const x = corner.x - (1 - parallax.x) * pivot.x;
    const y = corner.y - (1 - parallax.y) * pivot.y;
    const seen = view.sightAt(parallax);
    const period = periodOf(view.space, parallax, seen);
    const sight = { ...seen, x: seen.x - x, y: seen.y - y, period };
    const content =
      layer.type === "tiles"
        ? drawTiles(state, index, sight, moment)
        : layer.type === "image"
          ? drawImage(layer, sight)
          : drawObjects(layer, sight, { map, seconds: moment.seconds, hiddenClasses });
    const look = { alpha: layer.opacity, layer: depthOf(layer) };
    // The layers make their own copies at the seams, since they choose what is in sight.
    const placed = place(place(content, { x, y }), { ...look, parallax, wraps: false });
    return blended(placed, layer.blend ?? "normal");
  });
}

/** Where the camera is when layers line up. Tiled's editor mirrors the origin; its manual does not. */
function pivotOf({ origin, parallaxOrigin }: MapData): Point {
  return { x: 2 * origin.x - parallaxOrigin.x, y: 2 * origin.y - parallaxOrigin.y };
}

/** From one to two pixels. It goes in powers of 2, so that a gliding zoom seldom rebuilds chunks. */
function pixelAt(zoom: number): number {
  let pixel = 1 / 64;
  while (pixel * zoom < 1) pixel *= 2;
  return pixel;
}
