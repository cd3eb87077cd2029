import type { Point } from "@cosmic/core";

/** The numbers of one corner: where it is, and the outward normal of the edge that begins there. */
export enum Corner {
  X,
  Y,
  NormalX,
  NormalY,
  Size,
}

/** What a piece stops. The front of a segment that runs to the right is its top. */
export enum Surface {
  Solid,
  /** A segment that stops bodies on both sides. */
  TwoSided,
  /** A segment with rock behind it. */
  Front,
  /** A segment that stops only bodies that were wholly in front of it. */
  OneWay,
}

/**
 * A convex outline with rounded corners, in its body's frame. A circle is one corner. A capsule or
 * a segment is a rectangle with no height, so that every piece but a circle has faces all round.
 */
export class Piece {
  /** Tells it from the body's other pieces, from one step to the next. */
  key = 0;
  surface = Surface.Solid;
  corners: Float64Array;
  /** Where its numbers end in `corners`. */
  end = 0;
  radius = 0;
  centerX = 0;
  centerY = 0;
  /** From its centre to its nearest face. */
  thickness = 0;
  /** For a segment: the points before its start and after its end, if the line goes on. */
  before: Point | undefined;
  after: Point | undefined;

  /** Takes one point, two, or a convex outline that runs clockwise. */
  constructor(points: readonly Point[], radius: number) {
    this.corners = new Float64Array(cornersOf(points));
    this.end = this.corners.length;
    this.radius = radius;
    this.centerX = points.reduce((sum, { x }) => sum + x, 0) / points.length;
    this.centerY = points.reduce((sum, { y }) => sum + y, 0) / points.length;
    this.thickness = radius + (points.length > 2 ? this.#nearestFace() : 0);
  }

  #nearestFace(): number {
    const { corners } = this;
    let nearest = Number.POSITIVE_INFINITY;
    for (let at = 0; at < this.end; at += Corner.Size) {
      const x = corners[at + Corner.X]! - this.centerX;
      const y = corners[at + Corner.Y]! - this.centerY;
      const distance = x * corners[at + Corner.NormalX]! + y * corners[at + Corner.NormalY]!;
      nearest = Math.min(nearest, distance);
    }
    return nearest;
  }

  get isCircle(): boolean {
    return this.end === Corner.Size;
  }

  /** The points that it was made from. */
  get points(): Point[] {
    const points: Point[] = [];
    for (let at = 0; at < this.end; at += Corner.Size) {
      points.push({ x: this.corners[at + Corner.X]!, y: this.corners[at + Corner.Y]! });
    }
    return this.thickness > this.radius ? points : points.slice(0, 2);
  }
}

export function segment(from: Point, to: Point, surface: Surface): Piece {
  const piece = new Piece([from, to], 0);
  piece.surface = surface;
  return piece;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

function cornersOf(points: readonly Point[]): number[] {
  if (points.length === 1) return [points[0]!.x, points[0]!.y, 0, 0];
  return points.flatMap(({ x, y }, at) => {
    const next = points[(at + 1) % points.length]!;
    const length = lengthOf(next.x - x, next.y - y);
    const alongX = (next.x - x) / length;
    const alongY = (next.y - y) / length;
    const face = [x, y, alongY, -alongX];
    return points.length > 2 ? face : [...face, next.x, next.y, alongX, alongY];
  });
}
