import { type Member, Motion } from "../bodies/member.ts";
import type { Members } from "../bodies/members.ts";
import type { Constraints } from "../joints/constraints.ts";
import { Corner, lengthOf, Piece, Surface } from "../shapes/piece.ts";
import type { Conditions } from "../units.ts";
import type { BroadPhase } from "./broad-phase.ts";
import { areGhosts, canTouch } from "./filters.ts";
import { PiecePairs } from "./piece-pairs.ts";

/** A body that turns by this many radians in a step has left its contacts behind. */
const WHIRL = 0.5;

/**
 * Contacts are found along the paths that bodies were expected to take. A body that is batted or
 * bounces in mid-step takes another, so it is stopped before its core goes through anything there.
 */
export class Backstop extends PiecePairs {
  /** For each body that has strayed, the part of its travel that is clear. */
  readonly #clear = new Map<Member, number>();
  readonly #core = new Piece([{ x: 0, y: 0 }], 0);

  /** It also sets each member's travel to what it really was. */
  check(members: Members, broad: BroadPhase, joints: Constraints, conditions: Conditions): void {
    const { all, active, count, motions, boxes, hasFilters } = members;
    const clear = this.#clear;
    if (clear.size > 0) clear.clear();
    for (const member of active) this.#noteTravel(member, motions);
    if (clear.size === 0) return;
    this.conditions = conditions;
    for (const member of active) member.writeBox(boxes);
    broad.find(members, conditions);
    for (let index = 0, at = 0; index < count; index++) {
      for (const a = all[index]!; at < broad.ends[index]!; at++) {
        const b = all[broad.partners[at]!]!;
        if (!(clear.has(a) || clear.has(b)) || areGhosts(a, b)) continue;
        if (canTouch(a, b, joints, hasFilters)) this.visitAll(a, b, boxes);
      }
    }
    for (const [member, part] of clear) {
      member.travelX = motions[member.at + Motion.Dx]! *= part;
      member.travelY = motions[member.at + Motion.Dy]! *= part;
    }
  }

  #noteTravel(member: Member, motions: Float64Array): void {
    if (!member.isFree) return;
    const x = motions[member.at + Motion.Dx]!;
    const y = motions[member.at + Motion.Dy]!;
    const safe = member.geometry.thickness / 2;
    const isWhirling =
      Math.abs(motions[member.at + Motion.Turn]!) > WHIRL && member.geometry.swing > safe;
    const hasStrayed =
      lengthOf(x, y) > safe && lengthOf(x - member.travelX, y - member.travelY) > safe;
    if (isWhirling || hasStrayed) this.#clear.set(member, 1);
    member.travelX = x;
    member.travelY = y;
  }

  protected visit(pieceOfA: Piece, pieceOfB: Piece): void {
    this.aim(pieceOfA, pieceOfB, true);
    this.#stop(this.b, pieceOfB, pieceOfA);
    this.aim(pieceOfA, pieceOfB, false);
    this.#stop(this.a, pieceOfA, pieceOfB);
  }

  #stop(member: Member, piece: Piece, wall: Piece): void {
    const part = this.#clear.get(member);
    if (part === undefined || piece.surface !== Surface.Solid) return;
    const { narrow } = this;
    const { separation } = narrow;
    const core = this.#core;
    core.corners[Corner.X] = piece.centerX;
    core.corners[Corner.Y] = piece.centerY;
    narrow.sweep(wall, core, Infinity);
    const { gap } = separation;
    if (gap <= (wall.surface === Surface.OneWay ? piece.thickness / 2 : 0)) return;
    const target = Math.min(piece.thickness, gap) / 2;
    if (narrow.sweep(wall, core, target) <= Math.max(separation.gap - target, 0)) return;
    const facing =
      separation.normalX * wall.corners[Corner.NormalX]! +
      separation.normalY * wall.corners[Corner.NormalY]!;
    const hasBack = wall.surface === Surface.Solid || wall.surface === Surface.TwoSided;
    if (hasBack || facing > 0) this.#clear.set(member, Math.min(part, narrow.time));
  }
}
