import type { Step } from "@cosmic/core";
import { Members } from "../bodies/members.ts";
import { Backstop } from "../contacts/backstop.ts";
import { BroadPhase } from "../contacts/broad-phase.ts";
import { ContactFinder } from "../contacts/contact-finder.ts";
import { History } from "../contacts/history.ts";
import { Overlaps } from "../contacts/overlaps.ts";
import { Constraints } from "../joints/constraints.ts";
import type { Joint } from "../joints/joint.ts";
import type { SolverMemory } from "../memory.ts";
import type { Conditions } from "../units.ts";
import { Islands } from "./islands.ts";
import { SoftStep } from "./soft-step.ts";

/**
 * One step of physics, from the flyers' fields and back to them. It holds working memory only, and
 * no result depends on what that held before. So one pipeline serves every world and clone.
 */
export class Pipeline {
  readonly #members = new Members();
  readonly #joints = new Constraints();
  readonly #history = new History();
  readonly #broadPhase = new BroadPhase();
  readonly #finder = new ContactFinder(this.#members, this.#history, this.#joints);
  readonly #islands = new Islands();
  readonly #softStep = new SoftStep();
  readonly #backstop = new Backstop();
  readonly #overlaps = new Overlaps();

  /** Gives the joints that have broken. */
  advance(step: Step, memory: SolverMemory, conditions: Conditions): Joint[] {
    const members = this.#members;
    const joints = this.#joints;
    members.read(step, memory.bodyMemory, conditions);
    joints.read(step, memory.jointMemory, members);
    members.wakeIslands();
    members.isStirred ||= this.#history.hasNewFilter(memory, members);
    if (members.active.length > 0 || members.isStirred || memory.contactMemory.length > 0) {
      this.#findContacts(memory, conditions);
      this.#move(step, conditions);
      this.#history.remember(memory, this.#finder.rows, members);
    }
    memory.bodyMemory = members.remember(memory.bodyMemory);
    memory.jointMemory = joints.remember(memory.jointMemory);
    members.survey?.finish();
    return joints.overloaded(step);
  }

  /** A body that is about to be hit wakes first, with its island, whose contacts are then needed. */
  #findContacts(memory: SolverMemory, conditions: Conditions): void {
    const members = this.#members;
    do {
      this.#history.read(memory, members);
      members.prepare(conditions);
      this.#broadPhase.find(members, conditions);
      this.#finder.find(this.#broadPhase, conditions);
    } while (members.wakeIslands());
  }

  #move(step: Step, conditions: Conditions): void {
    const members = this.#members;
    const joints = this.#joints;
    const { rows } = this.#finder;
    joints.prepare(members, conditions);
    this.#islands.find(members, rows, joints);
    this.#softStep.solve(members, rows, joints, conditions);
    this.#backstop.check(members, this.#broadPhase, joints, conditions);
    for (const member of members.active) {
      if (!member.isMoving) continue;
      member.finish(members.motions, conditions);
      if (member.body.isSwept) step.noteTravel(member.body, member.travelX, member.travelY);
    }
    joints.finish(conditions);
    this.#overlaps.find(rows, members, conditions);
    this.#islands.rest(members, conditions);
  }
}
