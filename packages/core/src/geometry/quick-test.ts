import type { Point, Space } from "@cosmic/math";
import { areFarApart, type Collider, GRAZING, lengthOf } from "./collider.ts";
import { collide } from "./sweep.ts";

/** A pair that is within this margin of just touching is left to the exact test. */
const MARGIN = 10 * GRAZING;
const MOST_ROUNDS = 12;

/**
 * Whether `collide` would find a manifold. All but the closest calls are settled without it.
 * @param reach No less than the sum of the radii that hold the colliders and their paths.
 */
export function touches(
  first: Collider,
  second: Collider,
  offset: Point,
  reach: number,
  space: Space,
): boolean {
  if (first.pieces || second.pieces) {
    const others = second.pieces ?? [second];
    return (first.pieces ?? [first]).some((one) =>
      others.some(
        (other) =>
          !areFarApart(one, other, offset, space) && touches(one, other, offset, reach, space),
      ),
    );
  }
  // Bodies that are large for their torus may also meet the long way round.
  const hasOneWay =
    !space.wraps ||
    (reach + Math.abs(offset.x) < space.width - MARGIN &&
      reach + Math.abs(offset.y) < space.height - MARGIN);
  const decide = isBox(first) && isBox(second) ? decideBoxes : decideAny;
  const verdict = hasOneWay ? decide(first, second, offset, MARGIN + reach * 1e-9) : undefined;
  return verdict ?? collide(first, second, offset, space) !== undefined;
}

/** Whether it is four sharp corners, opposite in pairs, that have not travelled. */
function isBox({ corners, rounding, travelX, travelY }: Collider): boolean {
  return (
    corners.length === 8 &&
    rounding === 0 &&
    travelX === 0 &&
    travelY === 0 &&
    corners[0] === -corners[4]! &&
    corners[1] === -corners[5]! &&
    corners[2] === -corners[6]! &&
    corners[3] === -corners[7]!
  );
}

/** The separating-axis test, across each box's two sides. Gives `undefined` for a close call. */
function decideBoxes(
  { corners: ones }: Collider,
  { corners: others }: Collider,
  offset: Point,
  margin: number,
): boolean | undefined {
  let isSure = true;
  for (let side = 0; side < 4; side++) {
    const own = side < 2 ? ones : others;
    const at = 2 * (side & 1);
    const x = own[at + 3]! - own[at + 1]!;
    const y = own[at]! - own[at + 2]!;
    const gap = Math.abs(offset.x * x + offset.y * y) - extent(ones, x, y) - extent(others, x, y);
    // The gap is multiplied by the side's length, which is no more than this sum.
    const doubt = margin * (Math.abs(x) + Math.abs(y));
    if (gap > doubt) return false;
    isSure &&= gap < -doubt;
  }
  return isSure || undefined;
}

/** How far a box reaches from its centre in a direction. */
function extent(corners: readonly number[], x: number, y: number): number {
  const first = Math.abs(corners[0]! * x + corners[1]! * y);
  const second = Math.abs(corners[2]! * x + corners[3]! * y);
  return (first + second + Math.abs(first - second)) / 2;
}

/**
 * The GJK algorithm, stopped as soon as its bounds on the distance fall clear of the rounding.
 * It needs no hull, only the farthest corner in a direction. Gives `undefined` for a close call.
 */
function decideAny(
  first: Collider,
  second: Collider,
  offset: Point,
  margin: number,
): boolean | undefined {
  const { corners: ones } = first;
  const { corners: others } = second;
  const rounding = first.rounding + second.rounding;
  if (ones.length === 0 || others.length === 0 || !(rounding >= 0)) return undefined;
  const travelX = first.travelX - second.travelX;
  const travelY = first.travelY - second.travelY;
  // `near` is the point of the Minkowski difference nearest the origin so far, on the edge a–b.
  let nearX = offset.x;
  let nearY = offset.y;
  let [ax, ay, bx, by] = [0, 0, 0, 0];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const one = support(ones, nearX, nearY);
    const other = support(others, -nearX, -nearY);
    const sweeps = travelX * nearX + travelY * nearY < 0;
    const x = others[other]! - ones[one]! + offset.x + (sweeps ? travelX : 0);
    const y = others[other + 1]! - ones[one + 1]! + offset.y + (sweeps ? travelY : 0);
    if (x * nearX + y * nearY > (rounding + margin) * lengthOf(nearX, nearY)) return false;
    if (round === 0) {
      ax = bx = nearX = x;
      ay = by = nearY = y;
    } else {
      if (encloses(ax, ay, bx, by, x, y, margin)) return true;
      const viaA = nearestShare(x, y, ax, ay);
      const viaB = nearestShare(x, y, bx, by);
      const [viaAX, viaAY] = [x + (ax - x) * viaA, y + (ay - y) * viaA];
      const [viaBX, viaBY] = [x + (bx - x) * viaB, y + (by - y) * viaB];
      const keepsB = viaBX * viaBX + viaBY * viaBY < viaAX * viaAX + viaAY * viaAY;
      nearX = keepsB ? viaBX : viaAX;
      nearY = keepsB ? viaBY : viaAY;
      ax = keepsB ? bx : ax;
      ay = keepsB ? by : ay;
      bx = x;
      by = y;
    }
    if (lengthOf(nearX, nearY) < rounding - margin) return true;
  }
  return undefined;
}

/** The place of the corner that lies farthest in a direction. */
function support(corners: readonly number[], x: number, y: number): number {
  let best = 0;
  let most = corners[0]! * x + corners[1]! * y;
  for (let at = 2; at < corners.length; at += 2) {
    const reach = corners[at]! * x + corners[at + 1]! * y;
    if (reach > most) {
      most = reach;
      best = at;
    }
  }
  return best;
}

/** How far from a to b, from 0 to 1, the point nearest the origin is. */
function nearestShare(ax: number, ay: number, bx: number, by: number): number {
  const span = (bx - ax) * (bx - ax) + (by - ay) * (by - ay);
  const share = (ax * (ax - bx) + ay * (ay - by)) / span;
  return share > 0 ? Math.min(share, 1) : 0;
}

/** Whether the origin is inside a triangle by at least a margin. */
function encloses(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  margin: number,
): boolean {
  const ab = ax * by - ay * bx;
  const bc = bx * cy - by * cx;
  const ca = cx * ay - cy * ax;
  // Each cross product is an edge's length times its distance from the origin, and no edge is
  // longer than this.
  const longest = Math.abs(ax - bx) + Math.abs(ay - by) + Math.abs(bx - cx) + Math.abs(by - cy);
  const least = margin * longest;
  return (ab > least && bc > least && ca > least) || (ab < -least && bc < -least && ca < -least);
}
