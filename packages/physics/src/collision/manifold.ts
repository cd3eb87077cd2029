import { Corner, type Piece } from "../shapes/piece.ts";
import { Feature, type Separation } from "./separation.ts";

/** Faces whose normals have a dot product below this lie flat against each other. */
const FLAT = -0.99;

/** Where two pieces touch, or nearly do: one or two points on A's surface, with one normal. */
export class Manifold {
  count = 0;
  /** From A towards B. */
  normalX = 0;
  normalY = 0;
  x1 = 0;
  y1 = 0;
  gap1 = 0;
  /** With the normal pointing up, the second point is to the right of the first. */
  x2 = 0;
  y2 = 0;
  gap2 = 0;
  /** Points that are farther apart than this are left out. */
  margin = 0;

  find(a: Piece, b: Piece, separation: Separation): void {
    this.normalX = separation.normalX;
    this.normalY = separation.normalY;
    if (separation.feature === Feature.FaceOfA) this.#clip(a, b, separation, 1);
    else if (separation.feature === Feature.FaceOfB) this.#clip(b, a, separation, -1);
    else {
      this.count = 1;
      this.x1 = separation.x;
      this.y1 = separation.y;
      this.gap1 = separation.gap;
    }
  }

  /** Cuts the edge of `other` that looks at a face to that face's length. `sign` is 1 for A's. */
  #clip(owner: Piece, other: Piece, { face, slop }: Separation, sign: number): void {
    const { corners } = owner;
    const others = other.corners;
    const x = corners[face + Corner.X]!;
    const y = corners[face + Corner.Y]!;
    const normalX = corners[face + Corner.NormalX]!;
    const normalY = corners[face + Corner.NormalY]!;
    let edge = 0;
    let facing = Number.POSITIVE_INFINITY;
    for (let at = 0; at < other.end; at += Corner.Size) {
      const dot = others[at + Corner.NormalX]! * normalX + others[at + Corner.NormalY]! * normalY;
      if (dot >= facing) continue;
      facing = dot;
      edge = at;
    }

    // Everything is measured along the face and above it. The edge runs the opposite way.
    const faceEnd = face + Corner.Size === owner.end ? 0 : face + Corner.Size;
    const edgeEnd = edge + Corner.Size === other.end ? 0 : edge + Corner.Size;
    const length =
      (corners[faceEnd + Corner.Y]! - y) * normalX - (corners[faceEnd + Corner.X]! - x) * normalY;
    const startX = others[edgeEnd + Corner.X]! - x;
    const startY = others[edgeEnd + Corner.Y]! - y;
    const endX = others[edge + Corner.X]! - x;
    const endY = others[edge + Corner.Y]! - y;
    const start = startY * normalX - startX * normalY;
    const end = endY * normalX - endX * normalY;
    const rounding = owner.radius + other.radius;

    // A box that slides from one block to the next overlaps the side of the next by a hair.
    const leastOverlap = rounding === 0 && facing < FLAT ? slop : -slop - rounding;
    this.count = 0;
    if (end < leastOverlap || length - start < leastOverlap) return;

    const startHeight = startX * normalX + startY * normalY;
    const rise = endX * normalX + endY * normalY - startHeight;
    const slope = end - start > 1e-9 ? rise / (end - start) : 0;
    let low = Math.min(Math.max(start, 0), end);
    let high = Math.max(Math.min(end, length), low);
    let lowGap = startHeight + slope * (low - start) - rounding;
    let highGap = startHeight + slope * (high - start) - rounding;
    if (Math.min(lowGap, highGap) > this.margin) return;
    this.count = Math.max(lowGap, highGap) > this.margin || high - low < slop ? 1 : 2;
    if (this.count === 1 ? highGap < lowGap : sign < 0) {
      const along = low;
      const gap = lowGap;
      low = high;
      lowGap = highGap;
      high = along;
      highGap = gap;
    }
    const lowHeight = sign > 0 ? owner.radius : owner.radius + lowGap;
    const highHeight = sign > 0 ? owner.radius : owner.radius + highGap;
    this.x1 = x - normalY * low + normalX * lowHeight;
    this.y1 = y + normalX * low + normalY * lowHeight;
    this.gap1 = lowGap;
    this.x2 = x - normalY * high + normalX * highHeight;
    this.y2 = y + normalX * high + normalY * highHeight;
    this.gap2 = highGap;
  }

  get gap(): number {
    return this.count === 2 ? Math.min(this.gap1, this.gap2) : this.gap1;
  }
}
