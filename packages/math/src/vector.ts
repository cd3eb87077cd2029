import { wrapAngle } from "./angles.ts";
import { atan2Deg, cosDeg, sinDeg } from "./trigonometry.ts";

/** Anything with a place: a vector, a body or a plain object. */
export interface Point {
  /** Distance to the right of the origin. */
  readonly x: number;
  /** Distance below the origin. */
  readonly y: number;
}

/**
 * An immutable 2D vector. Make one with {@link vector} or {@link polar}.
 * @example vector(3, 4).plus(polar(90, 2)).length
 */
export class Vector implements Point {
  /** Its rightward part. */
  declare readonly x: number;
  /** Its downward part. */
  declare readonly y: number;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  /** Its magnitude. */
  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  /** The direction in degrees, in [0, 360). */
  get angle(): number {
    return wrapAngle(atan2Deg(this.y, this.x));
  }

  /** The sum of this and another. */
  plus(other: Point): Vector {
    return new Vector(this.x + other.x, this.y + other.y);
  }

  /** This less another. Between places on a torus, use `space.offset`. */
  minus(other: Point): Vector {
    return new Vector(this.x - other.x, this.y - other.y);
  }

  /** This, scaled by a factor. */
  times(factor: number): Vector {
    return new Vector(this.x * factor, this.y * factor);
  }

  /** The dot product: positive when the two are less than 90° apart. */
  dot(other: Point): number {
    return this.x * other.x + this.y * other.y;
  }

  /** Positive when `other` lies clockwise of this vector on screen. */
  cross(other: Point): number {
    return this.x * other.y - this.y * other.x;
  }

  /** The same direction at another length. The zero vector stays zero. */
  withLength(length: number): Vector {
    const own = this.length;
    return own === 0 ? this : new Vector((this.x / own) * length, (this.y / own) * length);
  }

  /** Turned clockwise on screen by an angle in degrees. */
  rotated(degrees: number): Vector {
    const cos = cosDeg(degrees);
    const sin = sinDeg(degrees);
    return new Vector(this.x * cos - this.y * sin, this.x * sin + this.y * cos);
  }
}

/** A vector from its parts. */
export function vector(x: number, y: number): Vector {
  return new Vector(x, y);
}

/** A vector from a direction in degrees and a length. */
export function polar(degrees: number, length = 1): Vector {
  return new Vector(cosDeg(degrees) * length, sinDeg(degrees) * length);
}
