import { Motion } from "../bodies/member.ts";
import { type Axis, Measure } from "../joints/axis.ts";
import type { Constraint } from "../joints/constraint.ts";
import { lengthOf } from "../shapes/piece.ts";
import type { Batch } from "./batch.ts";
import { Softness, type Substep } from "./substep.ts";

const spring: Softness = /* @__PURE__ */ new Softness();

/** Applies the last substep's impulses again. */
export function warmJoints({ motions, joints, jointCount }: Batch): void {
  for (let index = 0; index < jointCount; index++) {
    const joint = joints[index]!;
    if (joint.isPinned) pull(motions, joint, joint.pullX, joint.pullY);
    for (let at = 0; at < joint.axisCount; at++) {
      const axis = joint.axes[at]!;
      push(motions, joint, axis, axis.spring + axis.motor + axis.limit);
    }
  }
}

/** One pass over the joints. See `solveContacts` for relaxing, which leaves true springs alone. */
export function solveJoints(
  { motions, joints, jointCount, substep }: Batch,
  isRelaxing: boolean,
): void {
  for (let index = 0; index < jointCount; index++) {
    const joint = joints[index]!;
    if (isRelaxing) joint.aim(motions);
    for (let at = 0; at < joint.axisCount; at++) {
      solveAxis(motions, joint, joint.axes[at]!, substep, isRelaxing);
    }
    if (joint.isPinned && !(isRelaxing && joint.frequency > 0)) {
      solvePin(motions, joint, substep, isRelaxing);
    }
    if (!isRelaxing) continue;
    joint.totalX += joint.pullX;
    joint.totalY += joint.pullY;
  }
}

function solvePin(
  motions: Float64Array,
  joint: Constraint,
  substep: Substep,
  isRelaxing: boolean,
): void {
  const { atA: a, atB: b, pullX, pullY } = joint;
  const isSpring = joint.frequency > 0;
  let softness = isRelaxing ? substep.rigid : substep.joint;
  if (isSpring) softness = spring.tune(joint.frequency, joint.dampingRatio, substep.h);
  const { biasRate, massScale, impulseScale } = softness;
  const spinA = motions[a + Motion.Spin]!;
  const spinB = motions[b + Motion.Spin]!;
  const vx =
    motions[b + Motion.Vx]! - spinB * joint.by - motions[a + Motion.Vx]! + spinA * joint.ay;
  const vy =
    motions[b + Motion.Vy]! + spinB * joint.bx - motions[a + Motion.Vy]! - spinA * joint.ax;
  const errorX = massScale * (vx + biasRate * joint.x);
  const errorY = massScale * (vy + biasRate * joint.y);
  let x = pullX - impulseScale * pullX - joint.massXX * errorX - joint.massXY * errorY;
  let y = pullY - impulseScale * pullY - joint.massXY * errorX - joint.massYY * errorY;
  if (isSpring && lengthOf(x, y) > joint.maxPull * substep.h) {
    const share = (joint.maxPull * substep.h) / lengthOf(x, y);
    x *= share;
    y *= share;
  }
  joint.pullX = x;
  joint.pullY = y;
  pull(motions, joint, x - pullX, y - pullY);
}

function solveAxis(
  motions: Float64Array,
  joint: Constraint,
  axis: Axis,
  substep: Substep,
  isRelaxing: boolean,
): void {
  const { atA: a, atB: b } = joint;
  const { k, value, min, max } = axis;
  if (k === 0) return;
  const { h } = substep;
  const before = axis.spring + axis.motor + axis.limit;
  // The speed that it would have with none of its own impulses.
  const loose =
    (motions[b + Motion.Vx]! - motions[a + Motion.Vx]!) * axis.x +
    (motions[b + Motion.Vy]! - motions[a + Motion.Vy]!) * axis.y +
    motions[b + Motion.Spin]! * axis.leverB -
    motions[a + Motion.Spin]! * axis.leverA -
    k * before;

  if (axis.frequency > 0 && !isRelaxing) {
    // A spring's force at the end of the substep, which is stable however stiff it is.
    const omega = 2 * Math.PI * axis.frequency;
    const mass = axis.springMass || 1 / k;
    const stiffness = mass * omega * omega;
    const drag = h * (2 * mass * axis.dampingRatio * omega + h * stiffness);
    const speed = loose + k * (axis.motor + axis.limit);
    const impulse = -(h * stiffness * (value - axis.rest) + drag * speed) / (1 + drag * k);
    axis.spring = axis.onlyPulls && (impulse > 0 || value < axis.rest) ? 0 : impulse;
  }
  if (axis.maxMotor > 0) {
    const most = axis.maxMotor * h;
    // It stops at a limit, which a strong motor would otherwise force.
    const back = Math.min((min - value) / h, 0);
    const speed = Math.max(back, Math.min(axis.motorSpeed, Math.max((max - value) / h, 0)));
    const impulse = (speed - loose) / k - axis.spring - axis.limit;
    axis.motor = Math.max(-most, Math.min(impulse, axis.onlyPulls ? 0 : most));
  }

  // A limit is like a contact: it may be reached in this substep, and past it there is a spring.
  const { biasRate, massScale } = isRelaxing ? substep.rigid : substep.joint;
  const speed = loose + k * (axis.spring + axis.motor);
  const up =
    value > min ? (min - value) / h - speed : massScale * (biasRate * (min - value) - speed);
  const down =
    value < max ? (max - value) / h - speed : massScale * (biasRate * (max - value) - speed);
  if (min === max) axis.limit = (value > min ? down : up) / k;
  else axis.limit = up > 0 ? up / k : down < 0 ? down / k : 0;

  const after = axis.spring + axis.motor + axis.limit;
  push(motions, joint, axis, after - before);
  if (!isRelaxing) return;
  joint.totalX += after * axis.x;
  joint.totalY += after * axis.y;
  if (axis.measure === Measure.Turn) joint.totalTurn += after;
}

function pull(motions: Float64Array, joint: Constraint, x: number, y: number): void {
  const { atA: a, atB: b } = joint;
  const inverseMassA = motions[a + Motion.InverseMass]!;
  const inverseMassB = motions[b + Motion.InverseMass]!;
  motions[a + Motion.Vx]! -= x * inverseMassA;
  motions[a + Motion.Vy]! -= y * inverseMassA;
  motions[a + Motion.Spin]! -= (joint.ax * y - joint.ay * x) * motions[a + Motion.InverseInertia]!;
  motions[b + Motion.Vx]! += x * inverseMassB;
  motions[b + Motion.Vy]! += y * inverseMassB;
  motions[b + Motion.Spin]! += (joint.bx * y - joint.by * x) * motions[b + Motion.InverseInertia]!;
}

function push(
  motions: Float64Array,
  { atA: a, atB: b }: Constraint,
  axis: Axis,
  impulse: number,
): void {
  const onA = impulse * motions[a + Motion.InverseMass]!;
  const onB = impulse * motions[b + Motion.InverseMass]!;
  motions[a + Motion.Vx]! -= axis.x * onA;
  motions[a + Motion.Vy]! -= axis.y * onA;
  motions[a + Motion.Spin]! -= axis.leverA * impulse * motions[a + Motion.InverseInertia]!;
  motions[b + Motion.Vx]! += axis.x * onB;
  motions[b + Motion.Vy]! += axis.y * onB;
  motions[b + Motion.Spin]! += axis.leverB * impulse * motions[b + Motion.InverseInertia]!;
}
