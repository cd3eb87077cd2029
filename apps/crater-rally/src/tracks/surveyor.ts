import { cosDeg, type Point, Random, type Step, type Vector, vector } from "@cosmic/core";
import type { Chasm } from "../ground.ts";

/** The map's height. The road keeps near the middle, far from the seam above and below. */
export const MAP_HEIGHT = 6000;
/** Roughly the length of the ground's segments, on a curve. */
const STRIDE = 28;

/** Adds something to the road. */
export type Fixture = (step: Step, at: Vector) => void;

/** Walks once round the moon from left to right, laying the road behind it. */
export class Surveyor {
  here: Point = vector(0, MAP_HEIGHT / 2);
  readonly points: Point[] = [this.here];
  readonly chasms: Chasm[] = [];
  readonly fixtures: { at: Vector; add: Fixture }[] = [];
  readonly random: Random;

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  /** How far above the starting line it has climbed. */
  get altitude(): number {
    return MAP_HEIGHT / 2 - this.here.y;
  }

  straight(length: number, rise = 0): this {
    this.here = vector(this.here.x + length, this.here.y - rise);
    this.points.push(this.here);
    return this;
  }

  /** A slope that is level at both ends. */
  ease(length: number, rise: number): this {
    return this.#curve(length, (share) => (rise * (1 - cosDeg(180 * share))) / 2);
  }

  /** A slope that grows steeper to its end. */
  ramp(length: number, rise: number): this {
    return this.#curve(length, (share) => rise * share * share);
  }

  /** A gap with sheer sides. */
  chasm(width: number, rise = 0): this {
    const { x, y } = this.here;
    this.chasms.push({ from: x, to: x + width, rim: Math.max(y, y - rise) });
    return this.straight(24, -330)
      .straight(width - 48)
      .straight(24, 330 + rise);
  }

  /** Puts something here, or further on and higher up. */
  put(add: Fixture, ahead = 0, above = 0): this {
    this.fixtures.push({ at: vector(this.here.x + ahead, this.here.y - above), add });
    return this;
  }

  #curve(length: number, riseAt: (share: number) => number): this {
    const { x, y } = this.here;
    const count = Math.ceil(length / STRIDE);
    for (let at = 1; at <= count; at++) {
      // Whole sixteenths add up exactly, so the road meets itself, and they keep saves short.
      const rise = Math.round(16 * riseAt(at / count)) / 16;
      this.here = vector(x + Math.round((length * at) / count), y - rise);
      this.points.push(this.here);
    }
    return this;
  }
}
