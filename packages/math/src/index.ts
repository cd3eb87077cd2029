/**
 * Vectors, spaces, portable trigonometry and seeded random numbers.
 * @module @cosmic/math
 */

export { type Aim, leadTarget } from "./aiming.ts";
export { turnBetween, wrapAngle } from "./angles.ts";
export { clamp, lerp, shortest, wrap } from "./numbers.ts";
export {
  meanRadius,
  type Pose,
  rockOutline,
  transformPoint,
  transformPolygon,
} from "./polygons.ts";
export { Random } from "./random.ts";
export { bounded, type Space, torus } from "./space.ts";
export { atan2Deg, cosDeg, sinDeg } from "./trigonometry.ts";
export { type Point, polar, Vector, vector } from "./vector.ts";
