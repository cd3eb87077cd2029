import { Flyer, type Step } from "@cosmic/core";
import { describe } from "@cosmic/core/internal";
import { withLength } from "../arrays.ts";
import type { Member } from "../bodies/member.ts";
import type { Members } from "../bodies/members.ts";
import { fault } from "../faults.ts";
import { lengthOf } from "../shapes/piece.ts";
import type { Conditions } from "../units.ts";
import { Constraint } from "./constraint.ts";
import { CHECK, CONSTRAIN, Joint } from "./joint.ts";

/** What is remembered of a joint between steps. */
enum Memory {
  Id,
  BodyA,
  BodyB,
  Signature,
  Turn,
  Effort,
  /** A pinned joint has one axis at most, so the pin's numbers take the place of the last. */
  Axes,
  PullX = Axes + 8,
  PullY,
  SlackX,
  SlackY,
  Size,
}

enum AxisMemory {
  Spring,
  Motor,
  Limit,
  Slack,
  Size,
}

/** A world's joints during one step, oldest first. */
export class Constraints {
  readonly all: Constraint[] = [];
  count = 0;
  /** The first constraint of each body that is the younger of its two. */
  readonly #firsts: (Constraint | undefined)[] = [];

  /** Removes joints whose bodies have left, and wakes bodies whose joints have changed. */
  read(step: Step, memory: Float64Array, members: Members): void {
    const joints = step.every(Joint);
    const { all } = this;
    while (all.length < joints.length) all.push(new Constraint());
    this.#firsts.length = joints.length > 0 ? members.count : 0;
    this.#firsts.fill(undefined);
    this.count = 0;
    let at = 0;
    for (let index = 0; index < joints.length; index++) {
      const joint = joints[index]!;
      const constraint = all[this.count]!;
      if (!this.#attach(constraint, joint, members, step)) continue;
      this.count++;
      for (; at < memory.length && memory[at]! < joint.id; at += Memory.Size)
        wake(memory, at, members);
      const isKnown = at + Memory.Size <= memory.length && memory[at] === joint.id;
      recall(constraint, memory, isKnown ? at : -1, members);
      if (isKnown) at += Memory.Size;
    }
    for (; at < memory.length; at += Memory.Size) wake(memory, at, members);
  }

  #attach(constraint: Constraint, joint: Joint, members: Members, step: Step): boolean {
    const { bodyA, bodyB, anchorA, anchorB } = joint;
    const a = bodyA === 0 ? undefined : members.withId(bodyA);
    const b = members.withId(bodyB);
    if (!b || (!a && bodyA !== 0)) {
      checkHasLeft(joint, b ? "bodyA" : "bodyB", step);
      step.remove(joint);
      return false;
    }
    if (a === b) throw fault(joint, "bodyB", "is the same body as bodyA");
    joint.isJoined = true;
    constraint.joint = joint;
    constraint.a = a;
    constraint.b = b;
    constraint.collides = joint.collides;
    constraint.isPinned = false;
    constraint.axisCount = 0;
    joint[CONSTRAIN](constraint);
    let signature = anchorA.x * 0.67 + anchorA.y * 0.79 + anchorB.x * 1.09 + anchorB.y * 1.31;
    signature += joint.restAngle + bodyA * 0.13 + bodyB * 0.17 + (joint.collides ? 1 : 0);
    if (constraint.isPinned) {
      signature +=
        constraint.frequency + constraint.dampingRatio * 3 + Math.sqrt(constraint.maxPull);
    }
    for (let at = 0; at < constraint.axisCount; at++) signature += constraint.axes[at]!.signature;
    constraint.signature = signature;
    if (a) {
      const younger = Math.max(a.index, b.index);
      constraint.next = this.#firsts[younger];
      this.#firsts[younger] = constraint;
    }
    return true;
  }

  /** Whether a joint keeps two bodies from colliding. `older` must be the older. */
  keepsApart(older: Member, younger: Member): boolean {
    if (this.count === 0) return false;
    for (let each = this.#firsts[younger.index]; each; each = each.next) {
      if (!each.collides && (each.a === older || each.b === older)) return true;
    }
    return false;
  }

  prepare({ all, count }: Members, conditions: Conditions): void {
    for (let index = 0; index < this.count; index++) {
      const constraint = this.all[index]!;
      constraint.isActive = constraint.b.isFree || constraint.a?.isFree === true;
      if (constraint.isActive) constraint.prepare(all[count]!.at, conditions);
    }
  }

  /** Tells each joint how hard it has pulled. */
  finish({ dt }: Conditions): void {
    for (let index = 0; index < this.count; index++) {
      const { isActive, joint, totalX, totalY, totalTurn } = this.all[index]!;
      if (!isActive) continue;
      joint.force = lengthOf(totalX, totalY) / dt;
      joint.torque = Math.abs(totalTurn) / dt;
    }
  }

  /** The joints that have been pulled too hard. */
  overloaded(step: Step): Joint[] {
    const found: Joint[] = [];
    for (let index = 0; index < this.count; index++) {
      const { joint } = this.all[index]!;
      const isOverloaded = joint.force > joint.breakForce || joint.torque > joint.breakTorque;
      if (isOverloaded && !step.isPaused(joint)) found.push(joint);
    }
    return found;
  }

  /** Gives what the next step needs. It may reuse `memory`. */
  remember(memory: Float64Array): Float64Array {
    const next = withLength(memory, this.count * Memory.Size).fill(0);
    for (let index = 0; index < this.count; index++) {
      const constraint = this.all[index]!;
      const { joint } = constraint;
      const at = index * Memory.Size;
      next[at + Memory.Id] = joint.id;
      next[at + Memory.BodyA] = joint.bodyA;
      next[at + Memory.BodyB] = joint.bodyB;
      next[at + Memory.Signature] = constraint.signature;
      next[at + Memory.Turn] = constraint.turn;
      next[at + Memory.Effort] = constraint.effort;
      for (let axis = 0; axis < constraint.axisCount; axis++) {
        const { spring, motor, limit, slack } = constraint.axes[axis]!;
        const to = at + Memory.Axes + axis * AxisMemory.Size;
        next[to + AxisMemory.Spring] = spring;
        next[to + AxisMemory.Motor] = motor;
        next[to + AxisMemory.Limit] = limit;
        next[to + AxisMemory.Slack] = slack;
      }
      if (!constraint.isPinned) continue;
      next[at + Memory.PullX] = constraint.pullX;
      next[at + Memory.PullY] = constraint.pullY;
      next[at + Memory.SlackX] = constraint.slackX;
      next[at + Memory.SlackY] = constraint.slackY;
    }
    return next;
  }
}

function checkHasLeft(joint: Joint, field: "bodyA" | "bodyB", step: Step): void {
  const id = joint[field];
  if (joint.isJoined && Number.isInteger(id) && id > 0 && !step.find(Flyer, id)) return;
  const cure = id === 0 ? "; call `join`" : "";
  throw fault(joint, field, `there is no rigid body with the id ${describe(id)}${cure}`);
}

function wake(memory: Float64Array, at: number, members: Members): void {
  members.wake(members.withId(memory[at + Memory.BodyA]!));
  members.wake(members.withId(memory[at + Memory.BodyB]!));
}

function recall(constraint: Constraint, memory: Float64Array, at: number, members: Members): void {
  const { joint, a, b } = constraint;
  const isChanged = at < 0 || memory[at + Memory.Signature] !== constraint.signature;
  if (isChanged || !(joint.breakForce >= 0 && joint.breakTorque >= 0)) joint[CHECK]();
  if (isChanged && at >= 0) wake(memory, at, members);
  let isRunning = false;
  for (let index = 0; index < constraint.axisCount; index++) {
    const axis = constraint.axes[index]!;
    const from = at + Memory.Axes + index * AxisMemory.Size;
    const isLimited = at >= 0 && axis.isLimited;
    axis.spring = at >= 0 && axis.frequency > 0 ? memory[from + AxisMemory.Spring]! : 0;
    axis.motor = at >= 0 && axis.maxMotor > 0 ? memory[from + AxisMemory.Motor]! : 0;
    axis.limit = isLimited ? memory[from + AxisMemory.Limit]! : 0;
    axis.slack = isLimited ? memory[from + AxisMemory.Slack]! : 0;
    if (axis.maxMotor > 0 && axis.motorSpeed !== 0) isRunning = true;
  }
  constraint.turn = at >= 0 && constraint.axisCount > 0 ? memory[at + Memory.Turn]! : 0;
  constraint.effort = at >= 0 ? memory[at + Memory.Effort]! | 0 : 0;
  const isPinned = at >= 0 && constraint.isPinned;
  constraint.pullX = isPinned ? memory[at + Memory.PullX]! : 0;
  constraint.pullY = isPinned ? memory[at + Memory.PullY]! : 0;
  constraint.slackX = isPinned ? memory[at + Memory.SlackX]! : 0;
  constraint.slackY = isPinned ? memory[at + Memory.SlackY]! : 0;
  if (isChanged || isRunning || b.isActive || a?.isActive) {
    members.wake(a);
    members.wake(b);
  }
  if ((isChanged || isRunning) && b.isFree) b.restTime = 0;
  if ((isChanged || isRunning) && a?.isFree) a.restTime = 0;
}
