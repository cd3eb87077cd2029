import { withRoom } from "../arrays.ts";
import type { Member } from "../bodies/member.ts";
import type { Members } from "../bodies/members.ts";
import { Link, Row, type Rows } from "../contacts/rows.ts";
import type { Constraints } from "../joints/constraints.ts";
import { adjustSlack } from "../joints/slack.ts";
import type { Conditions } from "../units.ts";
import { Batch } from "./batch.ts";
import { bounceContacts } from "./bounce.ts";
import { integratePositions, integrateVelocities } from "./integrate.ts";
import { MOST_EFFORT } from "./islands.ts";
import { scaleContacts, solveContacts, warmContacts } from "./solve-contacts.ts";
import { solveJoints, warmJoints } from "./solve-joints.ts";

/**
 * The method that Erin Catto published as Soft Step: contacts are found once, and then solved over
 * several substeps, with one pass before the bodies move and one after.
 */
export class SoftStep {
  readonly #batch = new Batch();

  solve(members: Members, rows: Rows, joints: Constraints, conditions: Conditions): void {
    // Kinematic bodies move even if nothing else does.
    let efforts = 1 << 1;
    for (const { isFree, effort } of members.active) if (isFree) efforts |= 1 << effort;
    for (let effort = 1; effort <= MOST_EFFORT; effort++) {
      if ((efforts & (1 << effort)) === 0) continue;
      this.#gatherBodies(members, effort);
      this.#gatherContacts(members, rows, effort);
      this.#gatherJoints(joints, effort);
      this.#run(conditions, effort);
    }
  }

  #run(conditions: Conditions, effort: number): void {
    const substeps = effort * conditions.substeps;
    const batch = this.#batch;
    const { joints, jointCount, motions, substep } = batch;
    substep.tune(conditions, substeps);
    this.#scale(substep.h);
    for (let index = 0; index < jointCount; index++) {
      const joint = joints[index]!;
      joint.aim(motions);
      if (adjustSlack(joint, effort, substep.slop)) joint.aim(motions);
    }
    for (let taken = 0; taken < substeps; taken++) {
      integrateVelocities(batch);
      if (batch.isBouncy) bounceContacts(batch);
      warmJoints(batch);
      warmContacts(batch);
      solveJoints(batch, false);
      solveContacts(batch, false);
      integratePositions(batch);
      solveJoints(batch, true);
      solveContacts(batch, true);
    }
    // Forces are kept in place of impulses, since the next step's substeps may differ in length.
    this.#scale(1 / substep.h);
  }

  #scale(factor: number): void {
    const batch = this.#batch;
    scaleContacts(batch, factor);
    for (let index = 0; index < batch.jointCount; index++) batch.joints[index]!.scale(factor);
  }

  #gatherBodies({ active, motions }: Members, effort: number): void {
    const batch = this.#batch;
    batch.motions = motions;
    batch.bodies = withRoom(batch.bodies, active.length);
    batch.bodyCount = 0;
    for (const member of active) {
      if (!member.isMoving || (member.isFree && member.effort !== effort)) continue;
      // A kinematic body may touch any island, so it takes its step again with each batch.
      if (!member.isFree) member.rewind(motions);
      batch.bodies[batch.bodyCount++] = member.at;
    }
  }

  #gatherContacts({ all }: Members, { numbers, links, count }: Rows, effort: number): void {
    const batch = this.#batch;
    batch.numbers = numbers;
    batch.links = links;
    batch.contacts = withRoom(batch.contacts, count);
    batch.contactCount = 0;
    batch.isBouncy = false;
    for (let index = 0; index < count; index++) {
      const at = index * Link.Size;
      if (links[at + Link.Points] === 0) continue;
      if (effortOf(all[links[at + Link.A]!], all[links[at + Link.B]!]!) !== effort) continue;
      batch.contacts[batch.contactCount++] = index;
      if (numbers[index * Row.Size + Row.Restitution]! > 0) batch.isBouncy = true;
    }
  }

  #gatherJoints({ all, count }: Constraints, effort: number): void {
    const batch = this.#batch;
    batch.jointCount = 0;
    for (let index = 0; index < count; index++) {
      const joint = all[index]!;
      if (effortOf(joint.a, joint.b) === effort) batch.joints[batch.jointCount++] = joint;
    }
  }
}

/** It is 0 if neither body can be pushed. */
function effortOf(a: Member | undefined, b: Member): number {
  return b.isFree ? b.effort : a?.isFree ? a.effort : 0;
}
