import { clamp, cosDeg, shortest, sinDeg } from "@cosmic/core";
import { type Member, Motion } from "../bodies/member.ts";
import { lengthOf } from "../shapes/piece.ts";
import { type Conditions, RADIANS } from "../units.ts";
import { Axis, Measure } from "./axis.ts";
import type { Joint } from "./joint.ts";

/** A hinge may give ten times as much at a limit as a weld may, since it is seldom there. */
const AT_LIMIT = 0.1;

/** A joint as the solver sees it during one step. Constraints are used again for other joints. */
export class Constraint {
  joint!: Joint;
  /** There is no A for a joint to the map. */
  a: Member | undefined;
  b!: Member;
  /** Where the two bodies' motions are. */
  atA = 0;
  atB = 0;
  collides = false;
  signature = 0;
  isActive = false;
  /** The next constraint of the same younger body. */
  next: Constraint | undefined;

  readonly axes = [new Axis(), new Axis(), new Axis()] as const;
  axisCount = 0;
  /** Whether the two anchors are held together. */
  isPinned = false;
  /** A pin with a frequency is a spring, which pulls no harder than `maxPull`. */
  frequency = 0;
  dampingRatio = 0;
  maxPull = 0;
  /** The pin's impulse on B in a substep. Outside the solver it is a force. */
  pullX = 0;
  pullY = 0;
  /** Its latest angle, with whole turns, if it has a limit or a spring for which they matter. */
  turn = 0;
  /** That of its island in the latest step, or 0 if it is new. */
  effort = 0;
  /** How much of the gap at its pin is let be. See `slack.ts`. */
  slackX = 0;
  slackY = 0;

  /** From each centre of mass to its anchor, and from A's anchor to B's, as the step begins. */
  startAx = 0;
  startAy = 0;
  startBx = 0;
  startBy = 0;
  startX = 0;
  startY = 0;
  /** The same, now. */
  ax = 0;
  ay = 0;
  bx = 0;
  by = 0;
  x = 0;
  y = 0;
  /** The pin's mass, which is a symmetric matrix. */
  massXX = 0;
  massXY = 0;
  massYY = 0;
  /** The sums of the impulses on B in this step. */
  totalX = 0;
  totalY = 0;
  totalTurn = 0;

  /** Holds the two anchors together. */
  pin(frequency = 0, dampingRatio = 0, maxPull = 0): void {
    this.isPinned = true;
    this.frequency = frequency;
    this.dampingRatio = dampingRatio;
    this.maxPull = maxPull;
  }

  /** How much bending matters: 1 if it keeps its bodies at one angle, and 0 if they turn freely. */
  get rigidity(): number {
    for (let at = 0; at < this.axisCount; at++) {
      const { measure, min, max, isLimited } = this.axes[at]!;
      if (measure === Measure.Turn && isLimited) return min === max ? 1 : AT_LIMIT;
    }
    return 0;
  }

  /** Adds an axis. */
  along(measure: Measure, angle = 0): Axis {
    return this.axes[this.axisCount++]!.reset(measure, angle);
  }

  /** Measures the joint as the step begins. */
  prepare(mapAt: number, { wrapWidth, wrapHeight }: Conditions): void {
    const { a, b, joint } = this;
    const { anchorA, anchorB } = joint;
    const ax = a ? anchorA.x * a.cos - anchorA.y * a.sin : 0;
    const ay = a ? anchorA.x * a.sin + anchorA.y * a.cos : 0;
    const bx = anchorB.x * b.cos - anchorB.y * b.sin;
    const by = anchorB.x * b.sin + anchorB.y * b.cos;
    const x = b.x + bx - (a ? a.x + ax : anchorA.x);
    const y = b.y + by - (a ? a.y + ay : anchorA.y);
    this.atA = a ? a.at : mapAt;
    this.atB = b.at;
    this.startAx = a ? ax - a.armX : 0;
    this.startAy = a ? ay - a.armY : 0;
    this.startBx = bx - b.armX;
    this.startBy = by - b.armY;
    this.startX = wrapWidth ? shortest(x, wrapWidth) : x;
    this.startY = wrapHeight ? shortest(y, wrapHeight) : y;
    this.totalX = this.totalY = this.totalTurn = 0;
    const angleA = a ? a.angle : 0;
    for (let at = 0; at < this.axisCount; at++) {
      const axis = this.axes[at]!;
      if (axis.measure === Measure.Slide) {
        axis.startX = cosDeg(angleA + axis.angle);
        axis.startY = sinDeg(angleA + axis.angle);
      } else if (axis.measure === Measure.Turn) {
        // Bodies' angles wrap, so the joint's is taken to be the one nearest to its last.
        const last = clamp(this.turn, axis.min, axis.max);
        const turn = (b.angle - angleA - joint.restAngle) * RADIANS;
        axis.start = last + shortest(turn - last, 2 * Math.PI);
      }
    }
  }

  /** Measures it again, where the bodies have got to. */
  aim(motions: Float64Array): void {
    const { atA: a, atB: b, startAx, startAy, startBx, startBy } = this;
    const cosA = motions[a + Motion.Cos]!;
    const sinA = motions[a + Motion.Sin]!;
    const cosB = motions[b + Motion.Cos]!;
    const sinB = motions[b + Motion.Sin]!;
    const ax = startAx * cosA - startAy * sinA;
    const ay = startAx * sinA + startAy * cosA;
    const bx = startBx * cosB - startBy * sinB;
    const by = startBx * sinB + startBy * cosB;
    const movedX = motions[b + Motion.Dx]! - motions[a + Motion.Dx]!;
    const movedY = motions[b + Motion.Dy]! - motions[a + Motion.Dy]!;
    this.ax = ax;
    this.ay = ay;
    this.bx = bx;
    this.by = by;
    this.x = this.startX + movedX + (bx - startBx) - (ax - startAx) - this.slackX;
    this.y = this.startY + movedY + (by - startBy) - (ay - startAy) - this.slackY;
    for (let at = 0; at < this.axisCount; at++) this.#aimAxis(this.axes[at]!, motions);
    if (!this.isPinned) return;
    const linear = motions[a + Motion.InverseMass]! + motions[b + Motion.InverseMass]!;
    const turnA = motions[a + Motion.InverseInertia]!;
    const turnB = motions[b + Motion.InverseInertia]!;
    const xx = linear + turnA * ay * ay + turnB * by * by;
    const xy = -turnA * ax * ay - turnB * bx * by;
    const yy = linear + turnA * ax * ax + turnB * bx * bx;
    const scale = 1 / (xx * yy - xy * xy);
    this.massXX = yy * scale;
    this.massXY = -xy * scale;
    this.massYY = xx * scale;
  }

  #aimAxis(axis: Axis, motions: Float64Array): void {
    const { atA: a, atB: b, x, y } = this;
    if (axis.measure === Measure.Turn) {
      axis.value = axis.start + motions[b + Motion.Turn]! - motions[a + Motion.Turn]! - axis.slack;
      this.turn = axis.isLimited || axis.frequency > 0 ? axis.value : 0;
      axis.x = axis.y = 0;
      axis.leverA = axis.leverB = 1;
    } else {
      if (axis.measure === Measure.Slide) {
        axis.x = axis.startX * motions[a + Motion.Cos]! - axis.startY * motions[a + Motion.Sin]!;
        axis.y = axis.startX * motions[a + Motion.Sin]! + axis.startY * motions[a + Motion.Cos]!;
      } else {
        const length = lengthOf(x, y);
        axis.x = length > 0 ? x / length : 0;
        axis.y = length > 0 ? y / length : 1;
      }
      axis.value = x * axis.x + y * axis.y - axis.slack;
      axis.leverA = (this.ax + x) * axis.y - (this.ay + y) * axis.x;
      axis.leverB = this.bx * axis.y - this.by * axis.x;
    }
    const linear = motions[a + Motion.InverseMass]! + motions[b + Motion.InverseMass]!;
    axis.k =
      (axis.measure === Measure.Turn ? 0 : linear) +
      motions[a + Motion.InverseInertia]! * axis.leverA * axis.leverA +
      motions[b + Motion.InverseInertia]! * axis.leverB * axis.leverB;
  }

  /** Turns forces into impulses, or back. */
  scale(factor: number): void {
    this.pullX *= factor;
    this.pullY *= factor;
    for (let at = 0; at < this.axisCount; at++) {
      const axis = this.axes[at]!;
      axis.spring *= factor;
      axis.motor *= factor;
      axis.limit *= factor;
    }
  }
}
