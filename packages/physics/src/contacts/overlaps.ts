import type { Members } from "../bodies/members.ts";
import { lengthOf, type Piece } from "../shapes/piece.ts";
import type { Conditions } from "../units.ts";
import { PiecePairs } from "./piece-pairs.ts";
import { Link, Row, type Rows } from "./rows.ts";

/** Fills in the rows of bodies that do not push, such as sensors, once they have moved. */
export class Overlaps extends PiecePairs {
  #numbers: Float64Array = new Float64Array(0);
  #row = 0;

  /** Rows of bodies that turn out to be apart are removed. */
  find(rows: Rows, { all, boxes }: Members, conditions: Conditions): void {
    const { numbers, links } = rows;
    this.conditions = conditions;
    this.#numbers = numbers;
    let kept = 0;
    for (let index = 0; index < rows.count; index++) {
      const link = index * Link.Size;
      const row = index * Row.Size;
      if (links[link + Link.Points] === 0) {
        const a = all[links[link + Link.A]!]!;
        const b = all[links[link + Link.B]!]!;
        a.turnTo(a.body.angle);
        b.turnTo(b.body.angle);
        numbers.fill(0, row, row + Row.Size);
        numbers[row + Row.Gap1] = Infinity;
        this.#row = row;
        this.visitAll(a, b, boxes);
        if (numbers[row + Row.Gap1] === Infinity) continue;
      }
      if (kept < index) {
        numbers.copyWithin(kept * Row.Size, row, row + Row.Size);
        links.copyWithin(kept * Link.Size, link, link + Link.Size);
      }
      kept++;
    }
    rows.count = kept;
  }

  protected visit(pieceOfA: Piece, pieceOfB: Piece): void {
    const { narrow, a, b } = this;
    const { separation } = narrow;
    this.aim(pieceOfA, pieceOfB, true);
    // It looks back from where they are now, and only if one could have jumped over the other.
    const isFast =
      lengthOf(narrow.travelX, narrow.travelY) > pieceOfA.thickness + pieceOfB.thickness;
    narrow.x += narrow.travelX;
    narrow.y += narrow.travelY;
    narrow.travelX *= isFast ? -1 : 0;
    narrow.travelY *= isFast ? -1 : 0;
    narrow.sweep(pieceOfA, pieceOfB, -separation.slop);
    const numbers = this.#numbers;
    const row = this.#row;
    if (separation.gap > 0 || separation.gap >= numbers[row + Row.Gap1]!) return;
    const smaller = a.geometry.reach < b.geometry.reach ? a : b;
    numbers[row + Row.Gap1] = numbers[row + Row.Gap2] = separation.gap;
    numbers[row + Row.NormalX] = separation.normalX * a.cos - separation.normalY * a.sin;
    numbers[row + Row.NormalY] = separation.normalX * a.sin + separation.normalY * a.cos;
    numbers[row + Row.X] = smaller.body.x;
    numbers[row + Row.Y] = smaller.body.y;
  }
}
