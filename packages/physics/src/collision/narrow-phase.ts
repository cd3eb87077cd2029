import type { Point } from "@cosmic/core";
import { withRoom } from "../arrays.ts";
import { Corner, lengthOf, Piece, Surface } from "../shapes/piece.ts";
import { Manifold } from "./manifold.ts";
import { Feature, Separation } from "./separation.ts";

const MOST_ADVANCES = 16;
/** The sine of the angle by which a normal may lean over the join of two segments. */
const LEAN = 0.01;
/** A one-way segment holds what touches it at up to 60 degrees from its normal. */
const ON_TOP = 0.5;

/** Tests a piece A against a piece B that moves past it. All of it is in the frame of A's body. */
export class NarrowPhase {
  readonly separation = new Separation();
  readonly manifold = new Manifold();
  /** Where B's body is, and how it is turned. */
  x = 0;
  y = 0;
  cos = 0;
  sin = 0;
  /** How far B's body is expected to go in this step. */
  travelX = 0;
  travelY = 0;
  /** Pieces that come this near get a contact, in case they come nearer than expected. */
  margin = 0;
  /** The part of its travel after which B is as `separation` and `manifold` describe. */
  time = 0;
  /** The points before and after A, if it is a segment. */
  before: Point | undefined;
  after: Point | undefined;
  #firstGap = 0;
  /** B, moved into A's frame. */
  readonly #placed = new Piece([{ x: 0, y: 0 }], 0);

  /**
   * Finds where two pieces will touch in this step. For a fast body that is where it arrives, so
   * it cannot pass through A, and does not hit a corner that it only flies near.
   */
  collide(a: Piece, b: Piece, wasTouching: boolean): boolean {
    const { separation, manifold } = this;
    // It goes a little into A, so that a graze is not taken for a hit on a corner.
    let closing = this.sweep(a, b, -1.5 * separation.slop);
    if (separation.gap - closing > this.margin) return false;
    const isAtCorner = separation.feature === Feature.Corners && closing > separation.gap;
    if (isAtCorner && this.#passesCorner(a, b)) closing = 0;
    manifold.margin = this.margin + closing;
    if (a.surface !== Surface.Solid) return this.#collideSegment(a, wasTouching);
    manifold.find(a, this.#placed, separation);
    return manifold.count > 0;
  }

  /**
   * Moves B along its travel until the gap is `target`, or plainly never will be (conservative
   * advancement). It gives how much nearer the rest of the travel would bring them.
   */
  sweep(a: Piece, b: Piece, target: number): number {
    const { separation } = this;
    this.time = 0;
    for (let advances = 0; ; advances++) {
      separation.measure(a, this.#place(b));
      if (advances === 0) this.#firstGap = separation.gap;
      const speed = -(this.travelX * separation.normalX + this.travelY * separation.normalY);
      const closing = Math.max(0, speed * (1 - this.time));
      const room = separation.gap - target;
      if (closing <= room || room < 0.25 * separation.slop || advances === MOST_ADVANCES) {
        return closing;
      }
      this.time += room / speed;
    }
  }

  /**
   * A ball that skims a corner seems to be heading into it, as on a floor of separate blocks. If B
   * will only skim, this measures again where it passes, where the normal is square to its path.
   */
  #passesCorner(a: Piece, b: Piece): boolean {
    const { separation, travelX, travelY } = this;
    const { normalX, normalY, slop } = separation;
    const travel = lengthOf(travelX, travelY);
    if (travel < slop) return false;
    const rounding = a.radius + b.radius;
    const distance = separation.gap + rounding;
    const ahead = (-distance * (travelX * normalX + travelY * normalY)) / travel;
    const aside = (distance * Math.abs(travelX * normalY - travelY * normalX)) / travel;
    if (ahead <= 0 || aside < rounding - slop) return false;
    this.time += ahead / travel;
    separation.measure(a, this.#place(b));
    return true;
  }

  #place(piece: Piece): Piece {
    const { cos, sin } = this;
    const x = this.x + this.travelX * this.time;
    const y = this.y + this.travelY * this.time;
    const placed = this.#placed;
    const { corners: from, end } = piece;
    if (placed.corners.length < end) placed.corners = withRoom(placed.corners, end);
    const to = placed.corners;
    for (let at = 0; at < end; at += Corner.Size) {
      const cornerX = from[at + Corner.X]!;
      const cornerY = from[at + Corner.Y]!;
      const normalX = from[at + Corner.NormalX]!;
      const normalY = from[at + Corner.NormalY]!;
      to[at + Corner.X] = x + cornerX * cos - cornerY * sin;
      to[at + Corner.Y] = y + cornerX * sin + cornerY * cos;
      to[at + Corner.NormalX] = normalX * cos - normalY * sin;
      to[at + Corner.NormalY] = normalX * sin + normalY * cos;
    }
    placed.end = end;
    placed.radius = piece.radius;
    placed.centerX = x + piece.centerX * cos - piece.centerY * sin;
    placed.centerY = y + piece.centerX * sin + piece.centerY * cos;
    return placed;
  }

  #collideSegment(a: Piece, wasTouching: boolean): boolean {
    const { separation, manifold } = this;
    const b = this.#placed;
    const frontX = a.corners[Corner.NormalX]!;
    const frontY = a.corners[Corner.NormalY]!;
    const isOnJoin = this.#leansOverJoin(a);
    if (isOnJoin) {
      // A join is no corner to catch on, so only the segment's face may push.
      const height = (b.centerX - a.centerX) * frontX + (b.centerY - a.centerY) * frontY;
      const side = height < 0 ? -1 : 1;
      const agreement = side * (separation.normalX * frontX + separation.normalY * frontY);
      if (b.isCircle || agreement < -LEAN) return false;
      separation.feature = Feature.FaceOfA;
      separation.face = side > 0 ? 0 : 2 * Corner.Size;
      separation.normalX = side * frontX;
      separation.normalY = side * frontY;
    }
    const facing = separation.normalX * frontX + separation.normalY * frontY;
    if (a.surface === Surface.Front && facing < -LEAN) return false;
    if (a.surface === Surface.OneWay) {
      const wasClear = wasTouching || this.#firstGap > -4 * separation.slop;
      if (facing < ON_TOP || !wasClear) return false;
    }
    manifold.find(a, b, separation);
    if (manifold.count === 0) return false;
    // What hangs over a peak is behind the line of the far side, yet does not touch it.
    return !(isOnJoin && separation.gap > 0 && manifold.gap < -separation.slop);
  }

  /** Whether the normal points from an end of a segment into the next segment's territory. */
  #leansOverJoin({ corners }: Piece): boolean {
    const { normalX, normalY, feature } = this.separation;
    const lean = normalY * corners[Corner.NormalX]! - normalX * corners[Corner.NormalY]!;
    const neighbor = lean < 0 ? this.before : this.after;
    if (!neighbor) return false;
    // A sliding box that is pushed along its own slightly tilted normal would begin to hop.
    if (Math.abs(lean) < LEAN) return feature === Feature.FaceOfB;
    const end = lean < 0 ? 0 : Corner.Size;
    const x = neighbor.x - corners[end + Corner.X]!;
    const y = neighbor.y - corners[end + Corner.Y]!;
    return x * normalX + y * normalY > LEAN * lengthOf(x, y);
  }
}
