import { type Point, type Space, shortest } from "@cosmic/math";

/** A gap this small is touching: turned corners are only good to rounding. */
export const TOUCHING = 1e-9;
/** A bounce can leave an overlap this small, by rounding. */
export const GRAZING = 1e-6;

/** A convex outline with rounded corners. A circle is one corner, and a box has no rounding. */
export interface Collider {
  /** Each corner's x and y from the body's centre, turned to its angle, in any order. */
  readonly corners: readonly number[];
  readonly rounding: number;
  /** How far it came in this step, if its whole path counts. */
  readonly travelX: number;
  readonly travelY: number;
  /** For an outline that may be concave: its convex pieces. `corners` then has all of theirs. */
  readonly pieces?: readonly Collider[];
}

const CENTRE: readonly number[] = [0, 0];

export function circleCollider(radius: number, travelX = 0, travelY = 0): Collider {
  return { corners: CENTRE, rounding: radius, travelX, travelY };
}

/** Turns a list of corners in place, given an angle's cosine and sine, and makes it a collider. */
export function turnedCollider(corners: number[], cos: number, sin: number): Collider {
  for (let at = 0; at < corners.length; at += 2) {
    const x = corners[at]!;
    const y = corners[at + 1]!;
    // Adding 0 turns -0 into 0, so that equal corners have equal bits.
    corners[at] = x * cos - y * sin + 0;
    corners[at + 1] = x * sin + y * cos + 0;
  }
  return { corners, rounding: 0, travelX: 0, travelY: 0 };
}

export function boxCorners(halfWidth: number, halfHeight: number): number[] {
  const [x, y] = [halfWidth, halfHeight];
  return [-x, -y, x, -y, x, y, -x, y];
}

interface Turned {
  readonly cos: number;
  readonly sin: number;
  readonly collider: Collider;
}

const FEW_PIECES = 8;
/** The latest collider made from each long list of pieces, such as the segments of some ground. */
const turned: WeakMap<readonly Collider[], Turned> = /* @__PURE__ */ new WeakMap();

/** Several convex pieces as one collider, turned by an angle's cosine and sine. */
export function turnedPieces(unturned: readonly Collider[], cos: number, sin: number): Collider {
  const known = turned.get(unturned);
  if (known?.cos === cos && known.sin === sin) return known.collider;
  const pieces = unturned.map(({ corners, rounding }) => ({
    ...turnedCollider([...corners], cos, sin),
    rounding,
  }));
  if (pieces.length === 1) return pieces[0]!;
  const corners = pieces.flatMap((piece) => piece.corners);
  const rounding = pieces.reduce((most, piece) => Math.max(most, piece.rounding), 0);
  const collider = { corners, rounding, travelX: 0, travelY: 0, pieces };
  if (pieces.length > FEW_PIECES) turned.set(unturned, { cos, sin, collider });
  return collider;
}

/** Whether two convex colliders are plainly apart along x or y, the second standing at `offset`. */
export function areFarApart(
  first: Collider,
  second: Collider,
  offset: Point,
  space: Space,
): boolean {
  const one = first.corners;
  const other = second.corners;
  const rounding = first.rounding + second.rounding + 1;
  const x = offset.x + other[0]! - one[0]!;
  const y = offset.y + other[1]! - one[1]!;
  const across = spread(one, 0) + spread(other, 0) + Math.abs(first.travelX - second.travelX);
  if (Math.abs(space.wraps ? shortest(x, space.width) : x) > across + rounding) return true;
  const down = spread(one, 1) + spread(other, 1) + Math.abs(first.travelY - second.travelY);
  return Math.abs(space.wraps ? shortest(y, space.height) : y) > down + rounding;
}

/** How far any corner is from the first, along one axis. */
function spread(corners: readonly number[], axis: 0 | 1): number {
  let most = 0;
  for (let at = 2 + axis; at < corners.length; at += 2) {
    most = Math.max(most, Math.abs(corners[at]! - corners[axis]!));
  }
  return most;
}

/** The same outline, with no path behind it. */
export function standing(collider: Collider): Collider {
  return collider.travelX === 0 && collider.travelY === 0 ? collider : withTravel(collider, 0, 0);
}

/** The same outline, with another path behind it. */
export function withTravel(collider: Collider, travelX: number, travelY: number): Collider {
  const { corners, rounding } = collider;
  const pieces = collider.pieces?.map((piece) => withTravel(piece, travelX, travelY));
  const moved = { corners, rounding, travelX, travelY };
  return pieces ? { ...moved, pieces } : moved;
}

/** Whether it is a circle round the body's centre. */
export function isRound({ corners }: Collider): boolean {
  return corners.length === 2 && lengthOf(corners[0]!, corners[1]!) === 0;
}

/** How far the farthest of some corners is from the centre. */
export function farthestCorner(corners: ArrayLike<number>, count = corners.length): number {
  let square = 0;
  for (let at = 0; at < count; at += 2) {
    square = Math.max(square, corners[at]! * corners[at]! + corners[at + 1]! * corners[at + 1]!);
  }
  return Math.sqrt(square);
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The length of an offset, the short way round: the same bits as `space.distance`, with no vector. */
export function shortLength(x: number, y: number, { wraps, width, height }: Space): number {
  return wraps ? lengthOf(shortest(x, width), shortest(y, height)) : lengthOf(x, y);
}
