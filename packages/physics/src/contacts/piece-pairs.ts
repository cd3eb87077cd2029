import type { Member } from "../bodies/member.ts";
import { NarrowPhase } from "../collision/narrow-phase.ts";
import { type Bounds, emptyBounds, readBox } from "../shapes/box-tree.ts";
import { type Piece, Surface } from "../shapes/piece.ts";
import { type Conditions, Metres } from "../units.ts";
import { Images } from "./images.ts";

/** Visits the pairs of two bodies' pieces that may meet in this step, across seams too. */
export abstract class PiecePairs {
  protected conditions!: Conditions;
  protected a!: Member;
  protected b!: Member;
  /** What to add to B's position to get the copy of it that is being visited. */
  protected shiftX = 0;
  protected shiftY = 0;
  protected readonly narrow = new NarrowPhase();
  readonly #images = new Images();
  readonly #bounds = emptyBounds();

  /** At least one of the two is solid. */
  protected abstract visit(pieceOfA: Piece, pieceOfB: Piece): void;

  protected visitAll(a: Member, b: Member, boxes: Float64Array): void {
    const { conditions } = this;
    const images = this.#images;
    this.a = a;
    this.b = b;
    images.find(boxes, a.index, boxes, b.index, conditions);
    for (let down = images.firstDown; down <= images.lastDown; down++) {
      for (let across = images.firstAcross; across <= images.lastAcross; across++) {
        this.shiftX = across * conditions.wrapWidth;
        this.shiftY = down * conditions.wrapHeight;
        const ofA = a.geometry.only ?? a.geometry.near(this.#reachOf(b, a, 1, boxes));
        const ofB = b.geometry.only ?? b.geometry.near(this.#reachOf(a, b, -1, boxes));
        for (let one = 0; one < ofA.length; one++) {
          for (let other = 0; other < ofB.length; other++) {
            if (ofA[one]!.surface !== Surface.Solid && ofB[other]!.surface !== Surface.Solid)
              continue;
            this.visit(ofA[one]!, ofB[other]!);
          }
        }
      }
    }
  }

  /** Readies the narrow phase to work in the frame of a host, which must own any segment. */
  protected aim(
    pieceOfA: Piece,
    pieceOfB: Piece,
    isHostA = pieceOfB.surface === Surface.Solid,
  ): Member {
    const { narrow } = this;
    const host = isHostA ? this.a : this.b;
    const guest = isHostA ? this.b : this.a;
    const { cos, sin } = host;
    const x = guest.x - host.x + (isHostA ? this.shiftX : -this.shiftX);
    const y = guest.y - host.y + (isHostA ? this.shiftY : -this.shiftY);
    const travelX = guest.travelX - host.travelX;
    const travelY = guest.travelY - host.travelY;
    narrow.x = x * cos + y * sin;
    narrow.y = y * cos - x * sin;
    narrow.cos = guest.cos * cos + guest.sin * sin;
    narrow.sin = guest.sin * cos - guest.cos * sin;
    narrow.travelX = travelX * cos + travelY * sin;
    narrow.travelY = travelY * cos - travelX * sin;
    narrow.margin = host.sway + guest.sway;
    const thickness = Math.min(pieceOfA.thickness || Infinity, pieceOfB.thickness || Infinity);
    narrow.separation.slop = Math.min(Metres.slop * this.conditions.metre, thickness / 10);
    return host;
  }

  /** The box that a visitor may sweep, as its host sees it from its own frame. */
  #reachOf(visitor: Member, host: Member, sign: number, boxes: Float64Array): Bounds {
    const bounds = readBox(boxes, visitor.index, this.#bounds);
    const { cos, sin, travelX, travelY, sway } = host;
    const x = (bounds.left + bounds.right - travelX) / 2 + sign * this.shiftX - host.x;
    const y = (bounds.top + bounds.bottom - travelY) / 2 + sign * this.shiftY - host.y;
    const halfWidth = (bounds.right - bounds.left + Math.abs(travelX)) / 2 + sway;
    const halfHeight = (bounds.bottom - bounds.top + Math.abs(travelY)) / 2 + sway;
    const across = halfWidth * Math.abs(cos) + halfHeight * Math.abs(sin);
    const down = halfWidth * Math.abs(sin) + halfHeight * Math.abs(cos);
    bounds.left = x * cos + y * sin - across;
    bounds.right = x * cos + y * sin + across;
    bounds.top = y * cos - x * sin - down;
    bounds.bottom = y * cos - x * sin + down;
    return bounds;
  }
}
