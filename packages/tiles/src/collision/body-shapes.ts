import { type Body, BoxBody, cosDeg, type Point, polar, Vector } from "@cosmic/core";
import { type Collider, colliderOf } from "@cosmic/core/internal";
import type { Area } from "./obstacles.ts";
import { isUpright } from "./solidity.ts";
import { rectangle, type Trapezoid, trapezoidsOf } from "./trapezoid.ts";

/** A circle blocks as a polygon with this many sides. */
const SIDES = 24;
/** Half the width of an upright segment. */
const WALL = 0.01;

/** The latest shapes of each body of many pieces. Core gives the same collider until it turns. */
const cut: WeakMap<Collider, Point & { shapes: Trapezoid[] }> = /* @__PURE__ */ new WeakMap();

/** A body's box, unturned. */
export function areaOf({ x, y, width, height }: Point & { width: number; height: number }): Area {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

/** A body's outline where it now stands, cut into the shapes that movers meet. */
export function shapesOf(body: Body): readonly Trapezoid[] {
  if (isUpright(body) || (body instanceof BoxBody && body.angle === 0)) {
    const { left, top, right, bottom } = areaOf(body as BoxBody);
    return [rectangle(left, top, right, bottom)];
  }
  const whole = colliderOf(body);
  const { x, y } = body;
  const known = cut.get(whole);
  if (known?.x === x && known.y === y) return known.shapes;
  const shapes = (whole.pieces ?? [whole]).flatMap(({ corners, rounding }) => {
    const placed = pairs(corners).map((corner) => corner.plus(body));
    if (rounding > 0) return trapezoidsOf(hullOf(placed.flatMap(ringOf(rounding))));
    return trapezoidsOf(hullOf(placed.length === 2 ? widened(placed) : placed));
  });
  if (whole.pieces) cut.set(whole, { x, y, shapes });
  return shapes;
}

/** An upright segment has no width, and so could not be cut into trapezoids. */
function widened([from, to]: readonly Vector[]): Vector[] {
  if (!from || !to) return [];
  if (Math.abs(from.x - to.x) >= WALL) return [from, to];
  return [-WALL, WALL].flatMap((side) => [from, to].map(({ y }) => new Vector(from.x + side, y)));
}

function pairs(numbers: readonly number[]): Vector[] {
  return Array.from(
    { length: numbers.length / 2 },
    (_, at) => new Vector(numbers[2 * at], numbers[2 * at + 1]),
  );
}

/** The corners of a polygon just round a circle, with a flat top and upright sides. */
function ringOf(radius: number): (center: Point) => Vector[] {
  const turn = 360 / SIDES;
  const reach = radius / cosDeg(turn / 2);
  return (center) =>
    Array.from({ length: SIDES }, (_, side) => polar((side + 0.5) * turn, reach).plus(center));
}

/** The convex hull of some points, by Andrew's monotone chain. */
function hullOf(points: readonly Vector[]): Vector[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...chainOf(sorted), ...chainOf(sorted.toReversed())];
}

function chainOf(points: readonly Vector[]): Vector[] {
  const chain: Vector[] = [];
  for (const point of points) {
    while (chain.length >= 2) {
      const [before, last] = chain.slice(-2) as [Vector, Vector];
      if (last.minus(before).cross(point.minus(last)) > 0) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain.slice(0, -1);
}
