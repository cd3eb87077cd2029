import type { Space } from "@cosmic/core";
import type { MapState } from "../map/changes.ts";
import { Crossing } from "./crossing.ts";
import { collectFromMap } from "./map-obstacles.ts";
import { type Area, Obstacles } from "./obstacles.ts";

/** An area must reach this far into something to overlap it. A point is a square twice as wide. */
const DEPTH = 1e-5;

const obstacles = /* @__PURE__ */ new Obstacles();
const crossing = /* @__PURE__ */ new Crossing();

/** Whether an area overlaps a part of a map that blocks from every side. */
export function isBlocked(
  state: MapState,
  space: Space,
  { left, top, right, bottom }: Area,
): boolean {
  // A point grows right and down, so that one on a seam is in the same cell as for `cellAt`.
  const area = {
    left,
    top,
    right: Math.max(right, left + 2 * DEPTH),
    bottom: Math.max(bottom, top + 2 * DEPTH),
  };
  obstacles.count = 0;
  collectFromMap(state, space, area, obstacles);
  for (let at = 0; at < obstacles.count; at++) {
    const obstacle = obstacles.at(at);
    if (obstacle.oneWay || !crossing.findVertical(obstacle, area.left, area.right, 1)) continue;
    if (crossing.entry < area.bottom - DEPTH && crossing.exit > area.top + DEPTH) return true;
  }
  return false;
}
