import type { Space } from "@cosmic/core";
import type { Bounds } from "../shapes/box-tree.ts";
import { Geometry } from "../shapes/geometry.ts";
import type { Piece } from "../shapes/piece.ts";
import { type MapState, MapSurface } from "./map-surface.ts";

/** How far from the origin the ground of a map that does not wrap may be. */
const FAR = 1e6;

let latest: GroundGeometry | undefined;

/** Some tile maps as one geometry, whose pieces are found only where they are asked for. */
export class GroundGeometry extends Geometry {
  readonly #maps: readonly MapState[];
  readonly #space: Space;

  /** It gives the last one again if nothing has changed, so that what follows from it can be kept. */
  static of(maps: readonly MapState[], space: Space): GroundGeometry {
    if (latest?.isOf(maps, space)) return latest;
    latest = new GroundGeometry(maps, space);
    return latest;
  }

  private isOf(maps: readonly MapState[], space: Space): boolean {
    const isSame = ({ map, changes }: MapState, at: number): boolean =>
      map === maps[at]?.map && changes === maps[at].changes;
    return space === this.#space && maps.length === this.#maps.length && this.#maps.every(isSame);
  }

  private constructor(maps: readonly MapState[], space: Space) {
    super([]);
    this.#maps = maps.map(({ map, changes }) => ({ map, changes }));
    this.#space = space;
    const { width, height, wraps } = space;
    const whole = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };
    Object.assign(this.bounds, wraps ? { left: 0, top: 0, right: width, bottom: height } : whole);
    this.reach = this.bounds.right + this.bounds.bottom;
  }

  override near(bounds: Bounds): readonly Piece[] {
    const found: Piece[] = [];
    this.#each(bounds, (patch) => found.push(...patch.near(bounds)));
    return found;
  }

  /** The sum of the signatures of the patches that meet a square, across the seams too. */
  signatureNear(x: number, y: number, reach: number): number {
    const { width, height, wraps } = this.#space;
    const laps = (at: number, size: number): number[] =>
      wraps && at < reach ? [at, at + size] : wraps && at + reach > size ? [at, at - size] : [at];
    let sum = 0;
    for (const across of laps(x, width)) {
      for (const down of laps(y, height)) {
        const square = {
          left: across - reach,
          top: down - reach,
          right: across + reach,
          bottom: down + reach,
        };
        this.#each(square, (patch) => (sum += patch.signature));
      }
    }
    return sum;
  }

  #each(bounds: Bounds, visit: (patch: Geometry) => void): void {
    const isFarOff = Math.abs(bounds.left) > FAR || Math.abs(bounds.top) > FAR;
    if (isFarOff) return;
    for (const tiles of this.#maps) MapSurface.of(tiles, this.#space).each(bounds, visit);
  }
}
