import { withRoom } from "../arrays.ts";
import { type Member, Motion } from "../bodies/member.ts";
import type { Members } from "../bodies/members.ts";
import { Link, type Rows } from "../contacts/rows.ts";
import type { Constraints } from "../joints/constraints.ts";
import { lengthOf } from "../shapes/piece.ts";
import { type Conditions, Metres } from "../units.ts";

/** An island may take this many times the usual number of substeps. */
export const MOST_EFFORT = 16;
/** Its effort times its contacts and joints stays below this, so that only small ones cost more. */
const BUDGET = 1000;
/** It has this much more if all its mass is in one body, which would crush the rest. */
const CRUSH_BUDGET = 4000;
/** The usual substeps can bear this many times a body's weight on it, or hanging from it. */
const EASY_STACK = 6;
const EASY_CHAIN = 24;
/** Seconds. It is measured: with a third less, untidy stacks of any size begin to lean. */
const BUCKLING = 0.0085;
/** The usual substeps let a weld bend by a quarter of a degree, against this many radians/s². */
const EASY_BEND = 280;
const SECONDS_TO_SLEEP = 0.5;
/** What rests on nothing may be drifting, and must be this much slower to sleep. */
const ADRIFT = 0.01;

/** What is summed for an island, at its oldest body. */
enum Sum {
  Mass,
  Heaviest,
  /** Of its lightest body with no joint, and of its lightest with one. */
  InverseLoose,
  InverseJoined,
  /** The most, among its bodies, of acceleration over thickness. */
  Toppling,
  /** Of its bodies with a rigid joint: their reach, and the most acceleration over inertia. */
  Span,
  Bending,
  Bodies,
  Constraints,
  /** Its contacts and joints with things that cannot be pushed. */
  Supports,
  /** The least of its bodies' times at rest. */
  RestTime,
  /** Of the body itself: whether it has a joint. */
  IsJoined,
  /** And the most rigidity among its joints. */
  Rigidity,
  Size,
}

/**
 * The groups of awake bodies that touch or are joined. Each takes as many substeps as it needs, and
 * falls asleep as one. They are found afresh in each step, by union-find.
 */
export class Islands {
  /** Each body's parent is an older body of its island. After `find`, it is the oldest. */
  #parents = new Int32Array(0);
  #sums = new Float64Array(0);

  /** Sets each free body's effort. */
  find(members: Members, rows: Rows, joints: Constraints): void {
    const { all, active, count, motions } = members;
    this.#parents = withRoom(this.#parents, count);
    this.#sums = withRoom(this.#sums, count * Sum.Size);
    const parents = this.#parents;
    const sums = this.#sums;
    for (const { index } of active) {
      parents[index] = index;
      for (let field = 0; field < Sum.Size; field++) sums[index * Sum.Size + field] = 0;
    }
    const { links } = rows;
    for (let at = 0; at < rows.count * Link.Size; at += Link.Size) {
      if (links[at + Link.Points]) this.#link(all[links[at + Link.A]!], all[links[at + Link.B]!]!);
    }
    for (let index = 0; index < joints.count; index++) {
      const { a, b, rigidity } = joints.all[index]!;
      this.#link(a, b);
      const one = (a ?? b).index * Sum.Size;
      const other = b.index * Sum.Size;
      sums[one + Sum.IsJoined] = sums[other + Sum.IsJoined] = 1;
      if (rigidity === 0) continue;
      sums[one + Sum.Rigidity] = Math.max(sums[one + Sum.Rigidity]!, rigidity);
      sums[other + Sum.Rigidity] = Math.max(sums[other + Sum.Rigidity]!, rigidity);
    }
    for (const member of active) if (member.isFree) this.#addToRoot(member, motions);
    for (const member of active) {
      if (!member.isFree) continue;
      const root = parents[member.index]!;
      member.effort = root === member.index ? this.#effortAt(root) : all[root]!.effort;
    }
  }

  /** Older bodies must come first. */
  #addToRoot({ index, at, geometry }: Member, motions: Float64Array): void {
    const parents = this.#parents;
    const sums = this.#sums;
    parents[index] = parents[parents[index]!]!;
    const own = index * Sum.Size;
    const root = parents[index]! * Sum.Size;
    const inverseMass = motions[at + Motion.InverseMass]!;
    const lightest = root + (sums[own + Sum.IsJoined] ? Sum.InverseJoined : Sum.InverseLoose);
    const pull = Math.abs(motions[at + Motion.Ax]!) + Math.abs(motions[at + Motion.Ay]!);
    sums[lightest] = Math.max(sums[lightest]!, inverseMass);
    sums[root + Sum.Toppling] = Math.max(sums[root + Sum.Toppling]!, pull / geometry.thickness);
    if (sums[own + Sum.Rigidity]) {
      const bending = sums[own + Sum.Rigidity]! * pull * motions[at + Motion.InverseInertia]!;
      sums[root + Sum.Bending] = Math.max(sums[root + Sum.Bending]!, bending);
      sums[root + Sum.Span]! += geometry.reach;
    }
    sums[root + Sum.Mass]! += 1 / inverseMass;
    sums[root + Sum.Heaviest] = Math.max(sums[root + Sum.Heaviest]!, 1 / inverseMass);
    sums[root + Sum.Bodies]!++;
    if (own === root) return;
    sums[root + Sum.Constraints]! += sums[own + Sum.Constraints]!;
    sums[root + Sum.Supports]! += sums[own + Sum.Supports]!;
  }

  #link(a: Member | undefined, b: Member): void {
    const free = b.isFree ? b : a;
    const other = b.isFree ? a : b;
    if (!free?.isFree) return;
    this.#sums[free.index * Sum.Size + Sum.Constraints]!++;
    if (other?.isFree) {
      const one = this.#rootOf(free.index);
      const two = this.#rootOf(other.index);
      this.#parents[Math.max(one, two)] = Math.min(one, two);
      return;
    }
    this.#sums[free.index * Sum.Size + Sum.Supports]!++;
    if (other?.isActive) free.restTime = 0;
  }

  #rootOf(index: number): number {
    const parents = this.#parents;
    let at = index;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]!]!;
    return at;
  }

  /**
   * A constraint is only as stiff as its lighter body is heavy. So a tall stack, or a heavy body on
   * a light one, needs shorter substeps, which allow stiffer constraints.
   */
  #effortAt(index: number): number {
    const sums = this.#sums;
    const at = index * Sum.Size;
    const load = sums[at + Sum.Mass]! / Math.max(1, sums[at + Sum.Supports]!);
    const weights = load * sums[at + Sum.InverseLoose]!;
    const height = Math.min(weights, sums[at + Sum.Bodies]!);
    // Stiffness grows with the square of the effort. A column buckles as Euler found.
    const forSag = Math.sqrt(weights / EASY_STACK);
    const forColumn = BUCKLING * height * Math.sqrt(weights * sums[at + Sum.Toppling]!);
    const forChain = Math.sqrt((load * sums[at + Sum.InverseJoined]!) / EASY_CHAIN);
    const forBeam = Math.sqrt((load * sums[at + Sum.Span]! * sums[at + Sum.Bending]!) / EASY_BEND);
    const budget = BUDGET + (CRUSH_BUDGET * sums[at + Sum.Heaviest]!) / sums[at + Sum.Mass]!;
    const affordable = Math.floor(budget / sums[at + Sum.Constraints]!);
    const needed = Math.ceil(Math.max(forSag, forColumn, forChain, forBeam) - 0.01);
    return Math.max(1, Math.min(needed, affordable, MOST_EFFORT)) | 0;
  }

  /** Puts to sleep each island whose bodies have all been at rest for long enough. */
  rest({ all, active, motions }: Members, { dt, metre }: Conditions): void {
    const parents = this.#parents;
    const sums = this.#sums;
    for (const member of active) {
      if (!member.isFree) continue;
      const { index, at, geometry } = member;
      const root = parents[index]! * Sum.Size;
      // Its travel counts too, since bodies that are being pushed apart move with no velocity.
      const speed =
        Math.max(
          lengthOf(motions[at + Motion.Vx]!, motions[at + Motion.Vy]!),
          lengthOf(member.travelX, member.travelY) / dt,
        ) +
        Math.abs(motions[at + Motion.Spin]!) * geometry.reach;
      const slow = Math.min(Metres.restSpeed * metre, geometry.reach / 5);
      const isAtRest = speed < (sums[root + Sum.Supports] ? slow : slow * ADRIFT);
      member.restTime = isAtRest && member.body.canSleep ? member.restTime + dt : 0;
      if (parents[index] === index || member.restTime < sums[root + Sum.RestTime]!) {
        sums[root + Sum.RestTime] = member.restTime;
      }
    }
    for (const member of active) {
      const { index } = member;
      if (!member.isFree || sums[parents[index]! * Sum.Size + Sum.RestTime]! < SECONDS_TO_SLEEP)
        continue;
      member.island = all[parents[index]!]!.id;
      member.body.vx = member.body.vy = member.body.spin = 0;
    }
  }
}
