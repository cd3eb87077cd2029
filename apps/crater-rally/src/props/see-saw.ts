import { atan2Deg, type Drawing, type Point, place, type Step, vector } from "@cosmic/core";
import { capsuleShape, circleShape, compoundShape, HingeJoint, RigidBody } from "@cosmic/physics";
import { SEE_SAW, seeSawArt, trestleArt } from "../art/props.ts";
import { Wheel } from "../buggy/parts.ts";
import { Ground } from "../ground.ts";

const { length, thickness, height } = SEE_SAW;
/** At this angle, an end is just sunk into the road. */
const TILT = atan2Deg(height + thickness / 2, length / 2);

/** A weight on the near end brings it down again for the next buggy. */
export class SeeSaw extends RigidBody {
  static override reach = length;
  override shape = compoundShape(
    capsuleShape(length, thickness),
    circleShape(thickness / 2, { x: -0.45 * length, weight: 10 }),
  );
  override density = 0.1;
  override friction = 1;

  static build(step: Step, { x, y }: Point): void {
    const pivot = vector(x, y - height);
    const board = step.add(new SeeSaw(), { position: pivot, angle: -TILT });
    step.add(new HingeJoint(), { minAngle: 0, maxAngle: 2 * TILT }).join(step, pivot, board);
  }

  /** Whatever comes while the near end is up passes beneath, and is not wedged there. */
  override ignores(other: RigidBody): boolean {
    const above = -other.position.minus(this).rotated(-this.angle).y;
    return other instanceof Ground || above < (other instanceof Wheel ? 6 : 14);
  }

  override draw(): Drawing {
    return [place(trestleArt, { angle: -this.angle }), seeSawArt];
  }
}
