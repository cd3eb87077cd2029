import {
  type Body,
  BoxBody,
  clamp,
  FastBody,
  PolygonBody,
  type Space,
  shortest,
  transformPolygon,
  Vector,
  vector,
} from "@cosmic/core";

/** No two of the games' bodies touch from further apart than this. */
const FARTHEST = 30;

/** How many bodies touch one, by a plain test of each that shares no code with the engine's. */
export function contactsOf(body: Body, others: readonly Body[], space: Space): number {
  let count = 0;
  for (const other of others) {
    if (other === body || Math.abs(shortest(other.x - body.x, space.width)) > FARTHEST) continue;
    const offset = space.offset(body, other);
    if (offset.length <= FARTHEST && touch(body, other, offset)) count++;
  }
  return count;
}

function touch(body: Body, other: Body, offset: Vector): boolean {
  const reach = body.radius + other.radius;
  if (body instanceof FastBody && other instanceof FastBody) {
    return distanceToEdge(offset, offset.plus(body.travel).minus(other.travel)) <= reach;
  }
  const [own, theirs] = [cornersOf(body, new Vector()), cornersOf(other, offset)];
  if (!theirs) return offset.length <= reach;
  if (own) return !hasGap(own, theirs) && !hasGap(theirs, own);
  const isInside = !hasGap(theirs, [new Vector()]);
  return isInside || edgesOf(theirs).some(([from, to]) => distanceToEdge(from, to) <= reach);
}

/** Clockwise on screen. */
function cornersOf(body: Body, { x, y }: Vector): Vector[] | undefined {
  const pose = { x, y, angle: body.angle };
  if (body instanceof PolygonBody) return transformPolygon(body.corners, pose);
  if (!(body instanceof BoxBody)) return undefined;
  const [right, down] = [body.width / 2, body.height / 2];
  const top = [vector(-right, -down), vector(right, -down)];
  return transformPolygon([...top, ...top.map((corner) => corner.times(-1))], pose);
}

function edgesOf(corners: readonly Vector[]): [Vector, Vector][] {
  return corners.map((corner, at) => [corner, corners[(at + 1) % corners.length] as Vector]);
}

/** Whether some points are all beyond one of a polygon's edges. */
function hasGap(corners: readonly Vector[], points: readonly Vector[]): boolean {
  return edgesOf(corners).some(([from, to]) =>
    points.every((point) => to.minus(from).cross(point.minus(from)) < 0),
  );
}

/** From the origin. */
function distanceToEdge(from: Vector, to: Vector): number {
  const edge = to.minus(from);
  return from.plus(edge.times(clamp(-from.dot(edge) / edge.dot(edge) || 0, 0, 1))).length;
}
