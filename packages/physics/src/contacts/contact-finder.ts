import { type Point, shortest } from "@cosmic/core";
import { type Member, Motion } from "../bodies/member.ts";
import type { Members } from "../bodies/members.ts";
import type { Constraints } from "../joints/constraints.ts";
import { lengthOf, type Piece, Surface } from "../shapes/piece.ts";
import { type Conditions, Metres } from "../units.ts";
import type { BroadPhase } from "./broad-phase.ts";
import { areGhosts, canTouch } from "./filters.ts";
import type { History } from "./history.ts";
import { PiecePairs } from "./piece-pairs.ts";
import { Row, Rows } from "./rows.ts";

/** No body has this many pieces, so two keys fit in one number. */
const KEYS = 0x4000000;
/** Keeps the equations of two points solvable when a body cannot turn, and they are the same. */
const COUPLING = 0.9999;

/** Turns pairs of bodies into rows for the solver. */
export class ContactFinder extends PiecePairs {
  readonly rows = new Rows();
  readonly #members: Members;
  readonly #history: History;
  readonly #joints: Constraints;

  constructor(members: Members, history: History, joints: Constraints) {
    super();
    this.#members = members;
    this.#history = history;
    this.#joints = joints;
  }

  /** It also asks for each sleeping body that is touched to be woken. */
  find({ partners, ends }: BroadPhase, conditions: Conditions): void {
    const { all, count, boxes, hasFilters } = this.#members;
    this.conditions = conditions;
    const slop = Metres.slop * conditions.metre;
    this.rows.count = 0;
    this.#history.rewind();
    let at = 0;
    for (let index = 0; index < count; index++) {
      const a = all[index]!;
      // A pair is listed twice if it meets across a seam.
      for (let last = -1; at < ends[index]!; last = partners[at++]!) {
        if (partners[at] === last) continue;
        const b = all[partners[at]!]!;
        if (!canTouch(a, b, this.#joints, hasFilters)) continue;
        if (areGhosts(a, b)) {
          // Overlaps are found when the bodies have moved. This keeps their place in the order.
          this.rows.add(a.index, b.index, 0);
          continue;
        }
        this.#history.seek(a.id, b.id);
        const first = this.rows.count;
        if (!this.#history.reuse(this.rows, a, b, slop)) this.visitAll(a, b, boxes);
        if (this.rows.count === first) continue;
        for (let row = first; row < this.rows.count; row++) this.#weigh(row * Row.Size, a, b);
        this.#members.wake(a);
        this.#members.wake(b);
      }
    }
  }

  protected visit(pieceOfA: Piece, pieceOfB: Piece): void {
    const { narrow } = this;
    const host = this.aim(pieceOfA, pieceOfB);
    const piece = host === this.a ? pieceOfA : pieceOfB;
    const visitor = host === this.a ? pieceOfB : pieceOfA;
    if (piece.surface !== Surface.Solid) this.#findNeighbors(host, piece);

    const key = pieceOfA.key * KEYS + pieceOfB.key;
    const past = this.#history.find(key);
    if (!narrow.collide(piece, visitor, past >= 0)) return;
    const row = this.#addContact(host, key);
    this.#history.warm(this.rows.numbers, row, narrow.manifold.count, past);
  }

  #findNeighbors(host: Member, piece: Piece): void {
    const { narrow } = this;
    narrow.before = piece.before;
    narrow.after = piece.after;
    if ((piece.before && piece.after) || !this.conditions.wrapWidth) return;
    for (const [first, last] of host.geometry.chainEnds) {
      if (piece !== first && piece !== last) continue;
      const [start, second] = first.points as [Point, Point];
      const [lastButOne, end] = last.points as [Point, Point];
      const [x, y] = [end.x - start.x, end.y - start.y];
      const missX = shortest(x * host.cos - y * host.sin, this.conditions.wrapWidth);
      const missY = shortest(x * host.sin + y * host.cos, this.conditions.wrapHeight);
      if (lengthOf(missX, missY) > narrow.separation.slop) continue;
      if (piece === first) narrow.before = { x: lastButOne.x - x, y: lastButOne.y - y };
      if (piece === last) narrow.after = { x: second.x + x, y: second.y + y };
    }
  }

  #addContact(host: Member, key: number): number {
    const { a, b, rows } = this;
    const { manifold, time } = this.narrow;
    const row = rows.add(a.index, b.index, manifold.count) * Row.Size;
    const { numbers } = rows;
    const { cos, sin } = host;
    const sign = host === a ? 1 : -1;
    const normalX = sign * (manifold.normalX * cos - manifold.normalY * sin);
    const normalY = sign * (manifold.normalX * sin + manifold.normalY * cos);
    // The manifold is of the moment when they meet. Gaps are measured from the step's start.
    const travelX = (b.travelX - a.travelX) * time;
    const travelY = (b.travelY - a.travelY) * time;
    const closed = travelX * normalX + travelY * normalY;
    const apartX = b.x + this.shiftX + travelX - a.x;
    const apartY = b.y + this.shiftY + travelY - a.y;

    // From each body's centre of mass to the host's position, and on from there to each point.
    const ax = (host === a ? 0 : apartX) - a.armX;
    const ay = (host === a ? 0 : apartY) - a.armY;
    const bx = (host === a ? -apartX : 0) - b.armX;
    const by = (host === a ? -apartY : 0) - b.armY;
    const isPair = manifold.count === 2;
    const x1 = manifold.x1 * cos - manifold.y1 * sin;
    const y1 = manifold.x1 * sin + manifold.y1 * cos;
    const x2 = isPair ? manifold.x2 * cos - manifold.y2 * sin : x1;
    const y2 = isPair ? manifold.x2 * sin + manifold.y2 * cos : y1;
    const leverA1 = (ax + x1) * normalY - (ay + y1) * normalX;
    const leverB1 = (bx + x1) * normalY - (by + y1) * normalX;
    const leverA2 = (ax + x2) * normalY - (ay + y2) * normalX;
    const leverB2 = (bx + x2) * normalY - (by + y2) * normalX;
    // Friction acts on each body's own surface, so that a wheel rolls on its true radius.
    const isSecondDeeper = isPair && manifold.gap2 < manifold.gap1;
    const gap = isSecondDeeper ? manifold.gap2 : manifold.gap1;
    const x = isSecondDeeper ? x2 : x1;
    const y = isSecondDeeper ? y2 : y1;
    const gripLeverA = (ax + x) * normalX + (ay + y) * normalY - (host === a ? 0 : gap);
    const gripLeverB = (bx + x) * normalX + (by + y) * normalY + (host === a ? gap : 0);

    numbers[row + Row.Key] = key;
    numbers[row + Row.X] = host.x + (x1 + x2) / 2;
    numbers[row + Row.Y] = host.y + (y1 + y2) / 2;
    numbers[row + Row.Drift] = a.drift + b.drift;
    numbers[row + Row.NormalX] = normalX;
    numbers[row + Row.NormalY] = normalY;
    numbers[row + Row.LeverA1] = leverA1;
    numbers[row + Row.LeverB1] = leverB1;
    numbers[row + Row.Gap1] = manifold.gap1 - closed;
    numbers[row + Row.LeverA2] = leverA2;
    numbers[row + Row.LeverB2] = leverB2;
    numbers[row + Row.Gap2] = (isPair ? manifold.gap2 : manifold.gap1) - closed;
    numbers[row + Row.GripLeverA] = gripLeverA;
    numbers[row + Row.GripLeverB] = gripLeverB;
    return row;
  }

  /** Fills in the part of a row that follows from the bodies' masses and materials. */
  #weigh(row: number, a: Member, b: Member): void {
    const { numbers } = this.rows;
    const { motions } = this.#members;
    const linear = motions[a.at + Motion.InverseMass]! + motions[b.at + Motion.InverseMass]!;
    const turnA = motions[a.at + Motion.InverseInertia]!;
    const turnB = motions[b.at + Motion.InverseInertia]!;
    const leverA1 = numbers[row + Row.LeverA1]!;
    const leverB1 = numbers[row + Row.LeverB1]!;
    const leverA2 = numbers[row + Row.LeverA2]!;
    const leverB2 = numbers[row + Row.LeverB2]!;
    const gripLeverA = numbers[row + Row.GripLeverA]!;
    const gripLeverB = numbers[row + Row.GripLeverB]!;
    const gripK = linear + turnA * gripLeverA * gripLeverA + turnB * gripLeverB * gripLeverB;
    numbers[row + Row.K11] = linear + turnA * leverA1 * leverA1 + turnB * leverB1 * leverB1;
    numbers[row + Row.K22] = linear + turnA * leverA2 * leverA2 + turnB * leverB2 * leverB2;
    numbers[row + Row.K12] =
      COUPLING * (linear + turnA * leverA1 * leverA2 + turnB * leverB1 * leverB2);
    numbers[row + Row.GripMass] = gripK > 0 ? 1 / gripK : 0;
    numbers[row + Row.Friction] = Math.sqrt(a.friction * b.friction);
    numbers[row + Row.Restitution] = Math.max(a.restitution, b.restitution);
    numbers[row + Row.Total] = 0;
  }
}
