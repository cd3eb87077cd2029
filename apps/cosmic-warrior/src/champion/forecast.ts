// biome-ignore-all lint/style/noNonNullAssertion: every index into these arrays is in range
import { wrap } from "@cosmic/core";
import { heading } from "../course/heading.ts";
import { ASTEROID_SPEED, BULLET_MOVES, BULLET_RADIUS, BULLET_SPEED } from "./rules.ts";
import type { Flying, Sighting, Situation } from "./situation.ts";

/** The short way across a loop, for a difference of less than one and a half laps. */
export function across(difference: number, size: number): number {
  if (difference > size / 2) return difference - size;
  return difference < -size / 2 ? difference + size : difference;
}

/** Where each asteroid will be at the end of each coming frame, whatever the spaceship does. */
export class Forecast {
  readonly width: number;
  readonly height: number;
  readonly count: number;
  /** Positions, at `frame * count + asteroid`; NaN once a bullet now in flight has struck. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly radius: Float64Array;
  /** The set of asteroids that bullets now in flight will destroy. */
  doomed = 0;

  constructor({ spaceship, asteroids, bullets }: Situation, frames: number) {
    this.width = spaceship.width;
    this.height = spaceship.height;
    this.count = asteroids.length;
    this.x = new Float64Array((frames + BULLET_MOVES) * this.count);
    this.y = new Float64Array(this.x.length);
    this.vx = Float64Array.from(asteroids, ({ angle }) => ASTEROID_SPEED * heading(angle).cos);
    this.vy = Float64Array.from(asteroids, ({ angle }) => -ASTEROID_SPEED * heading(angle).sin);
    this.radius = Float64Array.from(asteroids, ({ radius }) => radius);
    for (const [index, asteroid] of asteroids.entries()) this.#track(asteroid, index);
    this.#land(bullets);
  }

  /** Whether a point is within `reach` of an asteroid's surface at the end of a frame. */
  touches(asteroid: number, frame: number, x: number, y: number, reach: number): boolean {
    const at = frame * this.count + asteroid;
    const dx = across(this.x[at]! - x, this.width);
    const dy = across(this.y[at]! - y, this.height);
    const limit = this.radius[asteroid]! + reach;
    return dx * dx + dy * dy <= limit * limit;
  }

  #track({ x, y }: Sighting, asteroid: number): void {
    for (let at = asteroid; at < this.x.length; at += this.count) {
      x = wrap(x + this.vx[asteroid]!, this.width);
      y = wrap(y + this.vy[asteroid]!, this.height);
      this.x[at] = x;
      this.y[at] = y;
    }
  }

  #land(bullets: readonly Flying[]): void {
    const unspent = new Set(bullets);
    for (let frame = 0; frame < BULLET_MOVES; frame++) {
      for (let asteroid = 0; asteroid < this.count; asteroid++) {
        for (const flying of unspent) {
          if (!this.#strikes(flying, asteroid, frame)) continue;
          unspent.delete(flying);
          this.#erase(asteroid, frame);
          break;
        }
      }
    }
  }

  #strikes({ bullet, moves }: Flying, asteroid: number, frame: number): boolean {
    const { cos, sin } = heading(bullet.angle);
    const flown = BULLET_SPEED * (frame + 1);
    const x = wrap(bullet.x + flown * cos, this.width);
    const y = wrap(bullet.y - flown * sin, this.height);
    return frame < moves && this.touches(asteroid, frame, x, y, BULLET_RADIUS);
  }

  #erase(asteroid: number, frame: number): void {
    this.doomed |= 1 << asteroid;
    for (let at = frame * this.count + asteroid; at < this.x.length; at += this.count) {
      this.x[at] = Number.NaN;
    }
  }
}
