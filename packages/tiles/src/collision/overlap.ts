import type { Body, Census, Kind } from "@cosmic/core";
import type { MapState } from "../map/changes.ts";
import { Crossing } from "./crossing.ts";
import { collectFromMap } from "./map-obstacles.ts";
import { type Area, Obstacles } from "./obstacles.ts";
import { BLOCKING, solidityOf } from "./solidity.ts";
import { bodiesIn, collectFromBody } from "./sources.ts";

/** What a question about a map takes in besides the map. */
export interface BodyOptions {
  /** Counts solid bodies too: all of them, or those of one class. The body that asks is left out. */
  readonly bodies?: boolean | Kind<Body>;
}

/** The kind of body to take in, if any. */
export function kindIn({ bodies }: BodyOptions): Kind<Body> | undefined {
  return bodies === true ? BLOCKING : bodies || undefined;
}

/** An area must reach this far into something to overlap it. A point is a square twice as wide. */
const DEPTH = 1e-5;

const obstacles = /* @__PURE__ */ new Obstacles();
const crossing = /* @__PURE__ */ new Crossing();

/** Whether an area overlaps a part of a map that blocks from every side. */
export function isInMap(state: MapState, { space }: Census, given: Area): boolean {
  const area = atLeastAPoint(given);
  obstacles.count = 0;
  collectFromMap(state, space, area, obstacles);
  return overlapsAny(area);
}

/** Whether an area overlaps a body of a kind that blocks from every side. */
export function isInBody(
  census: Census,
  kind: Kind<Body>,
  given: Area,
  excepted: readonly object[],
): boolean {
  const area = atLeastAPoint(given);
  const bodies = bodiesIn(census, kind, area).filter(
    (body) => !excepted.includes(body) && solidityOf(body) === "solid",
  );
  obstacles.count = 0;
  for (const body of bodies) collectFromBody(body, "solid", census, area, obstacles);
  return overlapsAny(area);
}

/** A point grows right and down, so that one on a seam is in the same cell as for `cellAt`. */
function atLeastAPoint({ left, top, right, bottom }: Area): Area {
  return {
    left,
    top,
    right: Math.max(right, left + 2 * DEPTH),
    bottom: Math.max(bottom, top + 2 * DEPTH),
  };
}

function overlapsAny(area: Area): boolean {
  for (let at = 0; at < obstacles.count; at++) {
    const obstacle = obstacles.at(at);
    if (obstacle.oneWay || !crossing.findVertical(obstacle, area.left, area.right, 1)) continue;
    if (crossing.entry < area.bottom - DEPTH && crossing.exit > area.top + DEPTH) return true;
  }
  return false;
}
