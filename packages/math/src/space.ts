import { shortest, wrap } from "./numbers.ts";
import { type Point, Vector } from "./vector.ts";

/** The map that a game is played on. Make one with {@link torus} or {@link bounded}. */
export class Space {
  /** Its size from left to right. */
  readonly width: number;
  /** Its size from top to bottom. */
  readonly height: number;
  /** Whether leaving by one edge means coming back by the opposite one. */
  readonly wraps: boolean;

  constructor(width: number, height: number, wraps: boolean) {
    if (!(width > 0 && height > 0 && Number.isFinite(width + height))) {
      throw new RangeError(`expected a positive width and height, found ${width} by ${height}`);
    }
    this.width = width;
    this.height = height;
    this.wraps = wraps;
  }

  /** The middle of the map. */
  get center(): Vector {
    return new Vector(this.width / 2, this.height / 2);
  }

  /** Whether a point lies on the map as it stands, without wrapping. */
  contains({ x, y }: Point): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** The same place, on the map. A bounded space leaves the point where it is. */
  wrap({ x, y }: Point): Vector {
    return this.wraps ? new Vector(wrap(x, this.width), wrap(y, this.height)) : new Vector(x, y);
  }

  /** The shortest way from one point to another, across the seam if that is nearer. */
  offset(from: Point, to: Point): Vector {
    const x = to.x - from.x;
    const y = to.y - from.y;
    if (!this.wraps) return new Vector(x, y);
    return new Vector(shortest(x, this.width), shortest(y, this.height));
  }

  /** The length of the shortest way between two points. */
  distance(from: Point, to: Point): number {
    return this.offset(from, to).length;
  }

  /** The point a fraction `t` along the shortest way between two points. */
  lerp(from: Point, to: Point, t: number): Vector {
    return this.wrap(this.offset(from, to).times(t).plus(from));
  }
}

/**
 * A map whose opposite edges are joined.
 * @example torus(800, 600).distance({ x: 795, y: 0 }, { x: 5, y: 0 }) // 10
 */
export function torus(width: number, height: number): Space {
  return new Space(width, height, true);
}

/** A flat map. Nothing wraps, and nothing stops a body from leaving it. */
export function bounded(width: number, height: number): Space {
  return new Space(width, height, false);
}
