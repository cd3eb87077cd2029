import { clamp } from "@cosmic/core";
import type { MapData } from "../map/map-data.ts";
import type { Repeating } from "./copies.ts";
import type { Area, Obstacles } from "./obstacles.ts";
import { highestOf, lowestOf, type Trapezoid, trapezoidsOf } from "./trapezoid.ts";

/** Columns of tiles in a strip. */
const STRIP = 8;

interface Piece {
  readonly shape: Trapezoid;
  readonly oneWay: boolean;
}

/** What blocks among a map's objects, listed under each upright strip that it reaches. */
export class ObjectColliders implements Repeating<unknown> {
  readonly bounds: Area;
  readonly #map: MapData;
  readonly #strips: (Piece[] | undefined)[] = [];

  constructor(map: MapData) {
    this.#map = map;
    const bounds = { left: 0, top: 0, right: 0, bottom: 0 };
    for (const { shapes, oneWay } of map.objects) {
      for (const shape of shapes.flatMap(trapezoidsOf)) {
        const piece = { shape, oneWay };
        for (let strip = this.#stripAt(shape.left); strip <= this.#stripAt(shape.right); strip++) {
          this.#strips[strip] ??= [];
          this.#strips[strip]?.push(piece);
        }
        bounds.left = Math.min(bounds.left, shape.left);
        bounds.top = Math.min(bounds.top, highestOf(shape));
        bounds.right = Math.max(bounds.right, shape.right);
        bounds.bottom = Math.max(bounds.bottom, lowestOf(shape));
      }
    }
    this.bounds = bounds;
  }

  get isEmpty(): boolean {
    return this.#strips.length === 0;
  }

  /** A piece in two strips may be added twice, which does no harm. */
  collect(_: unknown, area: Area, x: number, y: number, list: Obstacles): void {
    const last = this.#stripAt(area.right - x);
    for (let strip = this.#stripAt(area.left - x); strip <= last; strip++) {
      for (const { shape, oneWay } of this.#strips[strip] ?? []) {
        if (shape.left + x > area.right || shape.right + x < area.left) continue;
        if (highestOf(shape) + y > area.bottom || lowestOf(shape) + y < area.top) continue;
        list.add(shape, x, y, oneWay);
      }
    }
  }

  #stripAt(x: number): number {
    return Math.floor(clamp(x / this.#map.tileWidth, 0, this.#map.width) / STRIP);
  }
}
