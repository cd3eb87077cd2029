import { lengthOf } from "./collider.ts";

/** An edge whose squared length is no more than this is two corners that rounding has parted. */
const SLIVER = 1e-14;

/**
 * The smallest convex outline round some points, and distances from it. One is built over and over
 * in the same memory. Replays depend on every bit that it gives, so keep the order of arithmetic.
 */
export class Hull {
  /** x and y of each corner, in order. Only the first `length` numbers count. */
  corners = new Float64Array(0);
  length = 0;
  /** From `measure`: how far the point is outside, negative if it is inside. */
  gap = 0;
  /** From `measure`: the way out, one unit long. */
  outX = 0;
  outY = 0;
  #points = new Float64Array(0);

  /**
   * Builds the hull of one outline grown by another, which then shrinks to a point: their
   * Minkowski difference. With no second outline, it is the hull of the first.
   */
  build(corners: readonly number[], by: readonly number[] = [0, 0]): this {
    const length = (corners.length * by.length) / 2;
    if (this.#points.length < length) {
      this.#points = new Float64Array(length);
      this.corners = new Float64Array(2 * length);
    }
    const points = this.#points;
    for (let one = 0, at = 0; one < corners.length; one += 2) {
      for (let other = 0; other < by.length; other += 2) {
        points[at++] = corners[one]! - by[other]!;
        points[at++] = corners[one + 1]! - by[other + 1]!;
      }
    }
    sortPoints(points, length);
    if (length < 4) {
      for (let at = 0; at < length; at++) this.corners[at] = points[at]!;
      this.length = length;
    } else {
      this.length = 0;
      this.#addSide(0, length, 2);
      this.#addSide(length - 2, -2, -2);
    }
    return this;
  }

  /** One half of Andrew's monotone chain. */
  #addSide(from: number, to: number, stride: number): void {
    const { corners, length: first } = this;
    const points = this.#points;
    let end = first;
    for (let at = from; at !== to; at += stride) {
      const x = points[at]!;
      const y = points[at + 1]!;
      for (; end - first > 2; end -= 2) {
        const fromX = corners[end - 4]!;
        const fromY = corners[end - 3]!;
        const bend =
          (corners[end - 2]! - fromX) * (y - fromY) - (corners[end - 1]! - fromY) * (x - fromX);
        if (!(bend <= 0)) break;
      }
      corners[end++] = x;
      corners[end++] = y;
    }
    // This half's last corner is the other half's first.
    this.length = end - 2;
  }

  /** Sets `gap`, `outX` and `outY` for a point. */
  measure(x: number, y: number): void {
    const hasSliver = this.#measure(x, y, 0);
    if (!hasSliver || this.gap <= 0) return;
    // Rounding can leave a sliver of an edge that points any way, and cuts off part of the inside.
    const { gap, outX, outY } = this;
    this.#measure(x, y, SLIVER);
    if (!(this.gap < -Math.sqrt(SLIVER))) Object.assign(this, { gap, outX, outY });
  }

  /** Only edges whose squared length is above `least` bound the inside. Says if any is a sliver. */
  #measure(x: number, y: number, least: number): boolean {
    const { corners, length } = this;
    let hasSliver = false;
    let [nearest, nearestX, nearestY] = [Number.POSITIVE_INFINITY, -1, 0];
    // Of all the edges' lines, the one that the point is furthest beyond.
    let [beyond, beyondX, beyondY] = [Number.NEGATIVE_INFINITY, -1, 0];
    for (let at = 0; at < length; at += 2) {
      const next = at + 2 < length ? at + 2 : 0;
      const edgeX = corners[next]! - corners[at]!;
      const edgeY = corners[next + 1]! - corners[at + 1]!;
      const fromX = x - corners[at]!;
      const fromY = y - corners[at + 1]!;
      const span = edgeX * edgeX + edgeY * edgeY;
      const along = span > 0 ? (fromX * edgeX + fromY * edgeY) / span : 0;
      const edgeLength = Math.sqrt(span) || 1;
      const faceX = edgeY / edgeLength;
      const faceY = (0 - edgeX) / edgeLength;
      const height = fromX * faceX + fromY * faceY;
      if (span <= SLIVER) hasSliver = length > 4;
      if (span > least && height > beyond) {
        beyond = height;
        beyondX = faceX;
        beyondY = faceY;
      }
      const share = Math.max(0, Math.min(along, 1));
      const awayX = fromX - edgeX * share;
      const awayY = fromY - edgeY * share;
      const distance = lengthOf(awayX, awayY);
      if (!(distance < nearest)) continue;
      nearest = distance;
      if (along > 0 && along < 1) {
        // Beside an edge its own normal is exact, where a tiny offset would be mostly rounding.
        nearestX = height < 0 ? -faceX : faceX;
        nearestY = height < 0 ? -faceY : faceY;
      } else if (distance > 0) {
        nearestX = awayX / distance;
        nearestY = awayY / distance;
      }
    }
    const isInside = length > 4 && beyond <= 0 && (least === 0 || beyond > -Infinity);
    this.gap = isInside ? beyond : nearest;
    this.outX = isInside ? beyondX : nearestX;
    this.outY = isInside ? beyondY : nearestY;
    return hasSliver;
  }
}

/** Shell's sort by x and then y. A typed array's own sort cannot move pairs. */
function sortPoints(points: Float64Array, length: number): void {
  let gap = 2;
  while (4 * gap < length) gap = 3 * gap + 2;
  for (; gap > 0; gap = (gap - 2) / 3) {
    for (let next = gap; next < length; next += 2) {
      const x = points[next]!;
      const y = points[next + 1]!;
      let at = next;
      for (; at >= gap; at -= gap) {
        const beforeX = points[at - gap]!;
        if (!(beforeX > x || (beforeX === x && points[at - gap + 1]! > y))) break;
        points[at] = beforeX;
        points[at + 1] = points[at - gap + 1]!;
      }
      points[at] = x;
      points[at + 1] = y;
    }
  }
}
