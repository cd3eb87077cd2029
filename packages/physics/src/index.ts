/**
 * Rigid bodies and joints that save, roll back and wrap.
 * @module @cosmic/physics
 */

export { RigidBody } from "./bodies/rigid-body.ts";
export { Joint } from "./joints/joint.ts";
export { DragJoint, HingeJoint, WeldJoint } from "./joints/pinned-joints.ts";
export { DistanceJoint, SliderJoint, WheelJoint } from "./joints/sliding-joints.ts";
export { Physics } from "./physics.ts";
export {
  boxShape,
  type ChainOptions,
  capsuleShape,
  chainShape,
  circleShape,
  compoundShape,
  polygonShape,
  type RigidShape,
  type ShapeOptions,
  type ShapePart,
} from "./shapes/shape.ts";
