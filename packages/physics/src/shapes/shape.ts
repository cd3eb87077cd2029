import { cosDeg, type Point, sinDeg } from "@cosmic/core";

/** One outline of a {@link RigidShape}. */
export interface ShapePart {
  /** A `"round"` part is a circle or a capsule, and a `"loop"` is a closed chain. */
  readonly type: "round" | "polygon" | "chain" | "loop";
  /** Each point's x and y, from the body's position when its angle is 0. */
  readonly points: readonly number[];
  /** How far a round part reaches beyond its points. */
  readonly radius: number;
  /** Its density, as a multiple of the body's. */
  readonly weight: number;
  /** Whether a chain stops only what comes from above. */
  readonly isOneWay: boolean;
}

/** What a rigid body is made of. It is frozen plain data, which many bodies may share. */
export type RigidShape = readonly ShapePart[];

/** Where a shape is on its body. */
export interface ShapeOptions {
  /** Moves it to the right. */
  readonly x?: number;
  /** Moves it down. */
  readonly y?: number;
  /** Turns it clockwise, in degrees, before it is moved. */
  readonly angle?: number;
  /** Its density, as a multiple of the body's. A heavy, low part keeps a car on its wheels. */
  readonly weight?: number;
}

/** What {@link chainShape} takes. */
export interface ChainOptions {
  /** Joins the last point to the first. */
  readonly isLoop?: boolean;
  /** Lets bodies through from below. */
  readonly isOneWay?: boolean;
}

/** A circle round the body's position. */
export function circleShape(radius: number, options?: ShapeOptions): RigidShape {
  return shapeOf("round", [0, 0], radius, options);
}

/** A rectangle round the body's position. */
export function boxShape(width: number, height: number, options?: ShapeOptions): RigidShape {
  const x = Math.max(width, 0) / 2;
  const y = Math.max(height, 0) / 2;
  return shapeOf("polygon", [-x, -y, x, -y, x, y, -x, y], 0, options);
}

/** The rectangle of this size, with its two shorter sides made into half circles. */
export function capsuleShape(width: number, height: number, options?: ShapeOptions): RigidShape {
  const radius = Math.min(width, height) / 2;
  const x = width / 2 - radius;
  const y = height / 2 - radius;
  return shapeOf("round", [-x, -y, x, y], radius, options);
}

/** A solid outline, clockwise or not. A concave one is split into convex pieces. */
export function polygonShape(corners: readonly Point[], options?: ShapeOptions): RigidShape {
  return shapeOf("polygon", flatten(corners), 0, options);
}

/**
 * A line through some points, for ground. It has no mass, and nothing catches on its joins. On a
 * torus, a chain whose last point is one map's width from its first has no ends.
 */
export function chainShape(points: readonly Point[], options: ChainOptions = {}): RigidShape {
  return shapeOf(options.isLoop ? "loop" : "chain", flatten(points), 0, {}, options.isOneWay);
}

/**
 * Several shapes on one body.
 * @example compoundShape(boxShape(60, 8), circleShape(12, { x: 30, weight: 4 }))
 */
export function compoundShape(...shapes: readonly RigidShape[]): RigidShape {
  return Object.freeze(shapes.flat());
}

function flatten(points: readonly Point[]): number[] {
  return points.flatMap(({ x, y }) => [x, y]);
}

/** Nothing is checked here: a bad shape is refused when a body has it, and can be named. */
function shapeOf(
  type: ShapePart["type"],
  points: number[],
  radius: number,
  { x = 0, y = 0, angle = 0, weight = 1 }: ShapeOptions = {},
  isOneWay = false,
): RigidShape {
  const cos = cosDeg(angle);
  const sin = sinDeg(angle);
  for (let at = 0; at < points.length; at += 2) {
    const across = points[at]!;
    const down = points[at + 1]!;
    points[at] = across * cos - down * sin + x;
    points[at + 1] = across * sin + down * cos + y;
  }
  Object.freeze(points);
  return Object.freeze([Object.freeze({ type, points, radius, weight, isOneWay })]);
}
