import { lengthOf, type Piece } from "./piece.ts";

/** Sums pieces' areas, with their first and second moments about the body's position. */
export class MassSum {
  area = 0;
  momentX = 0;
  momentY = 0;
  secondMoment = 0;

  add(piece: Piece, weight: number): void {
    const { points, radius, centerX, centerY } = piece;
    if (points.length > 2) {
      this.#addPolygon(piece, weight);
      return;
    }
    // A rectangle, and two half discs whose centroids are 4r / 3π beyond its ends.
    const half = lengthOf(points[0]!.x - centerX, points[0]!.y - centerY);
    const disc = Math.PI * radius * radius;
    const bar = 4 * half * radius;
    const discs =
      disc * ((radius * radius) / 2 + half * half + (8 * half * radius) / (3 * Math.PI));
    const inertia = discs + (bar * (half * half + radius * radius)) / 3;
    this.#addAt(centerX, centerY, weight * (disc + bar), weight * inertia);
  }

  /** A fan of triangles. Each has an inertia of its area times its sides' squares, over 36. */
  #addPolygon({ points }: Piece, weight: number): void {
    const { x, y } = points[0]!;
    for (let at = 2; at < points.length; at++) {
      const [ax, ay] = [points[at - 1]!.x - x, points[at - 1]!.y - y];
      const [bx, by] = [points[at]!.x - x, points[at]!.y - y];
      const area = (weight * (ax * by - ay * bx)) / 2;
      const sides = 2 * (ax * ax + ay * ay + bx * bx + by * by - ax * bx - ay * by);
      this.#addAt(x + (ax + bx) / 3, y + (ay + by) / 3, area, (area * sides) / 36);
    }
  }

  #addAt(x: number, y: number, area: number, inertia: number): void {
    this.area += area;
    this.momentX += area * x;
    this.momentY += area * y;
    this.secondMoment += inertia + area * (x * x + y * y);
  }
}
