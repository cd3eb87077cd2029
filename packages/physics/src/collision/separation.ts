import { Corner, lengthOf, type Piece } from "../shapes/piece.ts";

/** What the way between two pieces starts from. */
export enum Feature {
  FaceOfA,
  FaceOfB,
  /** A circle and a face. */
  Point,
  /** Two corners, of which one at least is rounded. A circle is such a corner. */
  Corners,
}

/**
 * The axis along which two pieces in one frame are farthest apart, or overlap least. Results are
 * kept in fields, since thousands of pairs are tested in a step and nothing may be allocated.
 */
export class Separation {
  /** Negative if they overlap. Between sharp corners it may be less than the true distance. */
  gap = 0;
  /** From A towards B. */
  normalX = 0;
  normalY = 0;
  feature = Feature.Point;
  /** For a face: where it is in its piece's `corners`. */
  face = 0;
  /** Otherwise: the nearest point of A's surface. */
  x = 0;
  y = 0;
  /** Differences smaller than this do not matter. */
  slop = 0;

  measure(a: Piece, b: Piece): void {
    if (b.isCircle) this.#toCircle(a, b, 1);
    else if (a.isCircle) this.#toCircle(b, a, -1);
    else this.#betweenPolygons(a, b);
    this.gap -= a.radius + b.radius;
    if (this.feature === Feature.FaceOfA || this.feature === Feature.FaceOfB) return;
    this.x += this.normalX * a.radius;
    this.y += this.normalY * a.radius;
  }

  /** `sign` is 1 if the circle is B, and -1 if it is A. */
  #toCircle(piece: Piece, circle: Piece, sign: number): void {
    const { corners, end } = piece;
    const x = circle.corners[Corner.X]!;
    const y = circle.corners[Corner.Y]!;
    let gap = Number.NEGATIVE_INFINITY;
    let face = 0;
    for (let at = 0; at < end; at += Corner.Size) {
      const height =
        (x - corners[at + Corner.X]!) * corners[at + Corner.NormalX]! +
        (y - corners[at + Corner.Y]!) * corners[at + Corner.NormalY]!;
      if (height <= gap) continue;
      gap = height;
      face = at;
    }
    let normalX = corners[face + Corner.NormalX]!;
    let normalY = corners[face + Corner.NormalY]!;
    this.feature = Feature.Point;
    if (gap >= 0) {
      // Outside, the nearest point may be one of the face's ends.
      const next = face + Corner.Size === end ? 0 : face + Corner.Size;
      const isPast =
        (y - corners[next + Corner.Y]!) * normalX > (x - corners[next + Corner.X]!) * normalY;
      const awayX = x - corners[(isPast ? next : face) + Corner.X]!;
      const awayY = y - corners[(isPast ? next : face) + Corner.Y]!;
      if (isPast || awayY * normalX <= awayX * normalY) {
        this.feature = Feature.Corners;
        gap = lengthOf(awayX, awayY);
        // Two circles on one spot must still part.
        normalX = gap > 0 ? awayX / gap : 0;
        normalY = gap > 0 ? awayY / gap : -1;
      }
    }
    this.gap = gap;
    this.normalX = sign * normalX;
    this.normalY = sign * normalY;
    this.x = sign > 0 ? x - normalX * gap : x;
    this.y = sign > 0 ? y - normalY * gap : y;
  }

  #betweenPolygons(a: Piece, b: Piece): void {
    this.gap = Number.NEGATIVE_INFINITY;
    this.#tryFaces(a, b, Feature.FaceOfA);
    this.#tryFaces(b, a, Feature.FaceOfB);
    if (a.radius + b.radius > 0 && this.gap >= 0) this.#tryCorners(a, b);
  }

  /** The separating axis test, for the faces of one piece. */
  #tryFaces({ corners, end }: Piece, other: Piece, feature: Feature): void {
    const others = other.corners;
    const otherEnd = other.end;
    // A's faces win a near tie, or the choice would flicker in a stack.
    let best = this.gap + 0.01 * this.slop;
    let face = -1;
    for (let at = 0; at < end; at += Corner.Size) {
      const normalX = corners[at + Corner.NormalX]!;
      const normalY = corners[at + Corner.NormalY]!;
      const level = corners[at + Corner.X]! * normalX + corners[at + Corner.Y]! * normalY;
      let lowest = Number.POSITIVE_INFINITY;
      for (let corner = 0; corner < otherEnd && lowest > best; corner += Corner.Size) {
        const height = others[corner + Corner.X]! * normalX + others[corner + Corner.Y]! * normalY;
        if (height - level < lowest) lowest = height - level;
      }
      if (lowest <= best) continue;
      best = lowest;
      face = at;
    }
    if (face < 0) return;
    const sign = feature === Feature.FaceOfA ? 1 : -1;
    this.gap = best;
    this.feature = feature;
    this.face = face;
    this.normalX = sign * corners[face + Corner.NormalX]!;
    this.normalY = sign * corners[face + Corner.NormalY]!;
  }

  /** Rounded pieces may be farthest apart along the line between their two nearest corners. */
  #tryCorners(a: Piece, b: Piece): void {
    let nearest = Number.POSITIVE_INFINITY;
    let from = 0;
    let to = 0;
    for (let one = 0; one < a.end; one += Corner.Size) {
      for (let other = 0; other < b.end; other += Corner.Size) {
        const x = b.corners[other + Corner.X]! - a.corners[one + Corner.X]!;
        const y = b.corners[other + Corner.Y]! - a.corners[one + Corner.Y]!;
        if (x * x + y * y >= nearest) continue;
        nearest = x * x + y * y;
        from = one;
        to = other;
      }
    }
    if (nearest === 0) return;
    const normalX = (b.corners[to + Corner.X]! - a.corners[from + Corner.X]!) / Math.sqrt(nearest);
    const normalY = (b.corners[to + Corner.Y]! - a.corners[from + Corner.Y]!) / Math.sqrt(nearest);
    const gap = -extent(a, normalX, normalY) - extent(b, -normalX, -normalY);
    if (gap <= this.gap + 0.01 * this.slop) return;
    this.gap = gap;
    this.feature = Feature.Corners;
    this.normalX = normalX;
    this.normalY = normalY;
    this.x = a.corners[from + Corner.X]!;
    this.y = a.corners[from + Corner.Y]!;
  }
}

/** How far a piece's corners reach in a direction. */
function extent({ corners, end }: Piece, x: number, y: number): number {
  let farthest = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < end; at += Corner.Size) {
    farthest = Math.max(farthest, corners[at + Corner.X]! * x + corners[at + Corner.Y]! * y);
  }
  return farthest;
}
