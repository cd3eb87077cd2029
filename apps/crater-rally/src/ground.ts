import {
  atan2Deg,
  type Census,
  type Drawing,
  lerp,
  type Validators,
  type View,
  wrap,
} from "@cosmic/core";
import { RigidBody } from "@cosmic/physics";
import { groundArt } from "./art/ground.ts";
import { PALETTES } from "./art/palettes.ts";
import { sky } from "./art/sky.ts";
import { type TrackName, trackName } from "./setup.ts";

export const GRAVITY = 680;

/** A stretch with no road, and the height of the lower of its two edges. */
export interface Chasm {
  from: number;
  to: number;
  rim: number;
}

/** The moon's surface: one chain, from the left of the map all the way round. */
export class Ground extends RigidBody {
  static validators: Validators = { track: trackName };
  override isFixed = true;
  override friction = 1;
  track: TrackName = "dust";
  chasms: Chasm[] = [];

  static of(census: Census): Ground {
    const ground = census.first(Ground);
    if (!ground) throw new Error("expected a race to have begun, found no ground");
    return ground;
  }

  /** Each point's x and then its y. */
  get points(): readonly number[] {
    return this.shape[0]?.points ?? [];
  }

  get length(): number {
    return this.points.at(-2) ?? 0;
  }

  heightAt(anywhere: number): number {
    const { points } = this;
    const xOf = (point: number): number => points[2 * point] ?? 0;
    const yOf = (point: number): number => points[2 * point + 1] ?? 0;
    const x = wrap(anywhere, this.length);
    let low = 0;
    let high = points.length / 2 - 1;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (xOf(middle) <= x) low = middle;
      else high = middle;
    }
    return lerp(yOf(low), yOf(high), (x - xOf(low)) / (xOf(high) - xOf(low)));
  }

  chasmAt(anywhere: number, margin = 0): Chasm | undefined {
    const x = wrap(anywhere, this.length);
    return this.chasms.find(({ from, to }) => x > from - margin && x < to + margin);
  }

  /** The height of the road, which is taken to run straight across a chasm. */
  roadAt(x: number): number {
    return this.chasmAt(x)?.rim ?? this.heightAt(x);
  }

  slopeAt(x: number): number {
    return atan2Deg(this.roadAt(x + 30) - this.roadAt(x - 30), 60);
  }

  override draw(view: View): Drawing {
    const palette = PALETTES[this.track];
    return [sky(palette, view), groundArt(this, palette)];
  }
}
