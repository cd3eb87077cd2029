import { type Point, type Space, Vector } from "@cosmic/math";
import type { Walls } from "../contacts/responses.ts";
import type { Body } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import { boundingRadius, outlineTypeOf } from "../flyers/outlines.ts";
import { GRAZING } from "../geometry/collider.ts";
import type { Census } from "../world/step.ts";
import { distanceToClear, overlap, overstep, thickness } from "./overlap.ts";
import { liveSearch } from "./search-of.ts";

/** A blocked move is cut to within this many halvings of the longest that fits. */
const HALVINGS = 24;
const MOST_STRIDES = 256;
/** Pushes branch, so a jammed crowd could otherwise take exponential time to prove itself stuck. */
const MOST_PUSHES_EACH = 8;

/** What is solid to a {@link shove}, and how it gives way. */
export interface ShoveRules<B extends Body = Body> {
  /** The kind of the bodies that may not overlap. */
  readonly among: Kind<B>;
  /** The walls that a body must stay between. */
  walls?(body: B): Walls;
  /**
   * The direction in which `other` is moved until just clear. Without one, it stands firm.
   * `normal` points from `pusher` towards it.
   */
  pushes?(other: B, normal: Vector, pusher: B): Point | undefined;
  /**
   * The direction in which the moving body itself is turned aside by `other`, as on a slope.
   * `normal` points from `other` towards it.
   */
  slips?(other: B, normal: Vector): Point | undefined;
}

/**
 * Moves a solid body as far as it can go, pushing others ahead of it, and they others in turn.
 * Nothing ends up overlapping, and no velocity is read or changed. Call it in `move`, once for
 * each axis if the body should slide along what stops it.
 * @returns The share of `travel` that it made, from 0 to 1.
 * @example
 * const travel = { x: held.across * 200 * step.dt, y: 0 };
 * shove(step, this, travel, {
 *   among: Body,
 *   pushes: (other) => (other instanceof Crate ? travel : undefined),
 * });
 */
export function shove<B extends Body>(
  census: Census,
  body: NoInfer<B>,
  travel: Point,
  rules: ShoveRules<B>,
): number {
  const whole = new Vector(travel.x, travel.y);
  if (!Number.isFinite(whole.length)) {
    throw new RangeError(`expected a finite travel, found ${travel.x}, ${travel.y}`);
  }
  if (whole.length === 0) return 1;
  // A body cannot jump over anything in a stride of half its own width.
  const strides = Math.min(Math.ceil(whole.length / thickness(body)), MOST_STRIDES);
  const trial = new Trial(census, body, rules);
  for (let taken = 0; taken < strides; taken++) {
    const share = trial.goAsFarAsFits(whole.times(1 / strides));
    if (share < 1) return (taken + share) / strides;
  }
  return 1;
}

/** Tries moves out on the bodies themselves, and takes back those that do not fit. */
class Trial<B extends Body> {
  readonly #space: Space;
  readonly #census: Census;
  /** The solids that have been struck, and so may have been moved. */
  readonly #handled = new Set<number>();
  readonly #mover: B;
  readonly #rules: ShoveRules<B>;
  readonly #origins = new Map<B, Vector>();
  readonly #mostPushes: number;
  #pushesLeft = 0;

  constructor(census: Census, mover: B, rules: ShoveRules<B>) {
    this.#space = census.space;
    this.#census = census;
    this.#mostPushes = MOST_PUSHES_EACH * liveSearch(census, rules.among).members.length;
    this.#mover = mover;
    this.#rules = rules;
  }

  goAsFarAsFits(stride: Vector): number {
    this.#origins.clear();
    if (this.#fits(stride)) return 1;
    let share = 0;
    // Most blocked bodies were blocked in the last step too, and stay exactly where they are.
    if (this.#fits(stride.times(1 / (1 << HALVINGS)))) {
      for (let halvings = 1; halvings <= HALVINGS; halvings++) {
        const longer = share + 1 / (1 << halvings);
        if (this.#fits(stride.times(longer))) share = longer;
      }
      if (this.#fits(stride.times(share))) return share;
    }
    this.#takeBack();
    return 0;
  }

  #fits(stride: Vector): boolean {
    const mover = this.#mover;
    this.#takeBack();
    this.#pushesLeft = this.#mostPushes;
    this.#shift(mover, stride);
    if (this.#rules.slips) this.#slip(mover);
    return this.#makesRoom(mover, []);
  }

  /** Slips off one body only: slipping off a second could lead straight back into the first. */
  #slip(mover: B): void {
    for (let blow = this.#nextBlow(mover, -1); blow; blow = this.#nextBlow(mover, blow.slot)) {
      const { other, normal } = blow;
      const aside = this.#rules.slips?.(other, normal.times(-1));
      if (aside && this.#slideClear(mover, other, aside)) return;
    }
  }

  /** Pushes everything out of a body's way. `chain` is those that pushed it, and will not yield. */
  #makesRoom(body: B, chain: readonly B[]): boolean {
    const walls = this.#rules.walls?.(body) ?? {};
    const beyond = overstep(body, body, walls);
    if (beyond > GRAZING && beyond > overstep(body, this.#originOf(body), walls)) return false;
    for (let blow = this.#nextBlow(body, -1); blow; blow = this.#nextBlow(body, blow.slot)) {
      const { other, normal } = blow;
      const way = !chain.includes(other) && this.#rules.pushes?.(other, normal, body);
      if (!way || !this.#slideClear(other, body, way)) return false;
      if (!this.#makesRoom(other, [...chain, body])) return false;
    }
    return true;
  }

  /** The oldest solid after a slot that a body has run into. Each push may change who that is. */
  #nextBlow(body: B, after: number): { slot: number; other: B; normal: Vector } | undefined {
    const search = liveSearch(this.#census, this.#rules.among);
    const reach = boundingRadius(body, outlineTypeOf(body));
    const { slots, count } = search.inBox(body, reach, reach);
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      const other = search.body(slot) as B;
      const normal = slot > after && this.#struck(body, other);
      if (!normal) continue;
      if (!this.#handled.has(slot)) search.handOut(slot);
      this.#handled.add(slot);
      return { slot, other, normal };
    }
    return undefined;
  }

  /** If a body has run into another: the direction in which that one lay before the move. */
  #struck(body: B, other: B): Vector | undefined {
    if (other === body) return undefined;
    const now = overlap(other, body, this.#space.offset(body, other), 0);
    // An overlap this small is rounding, so bodies that just touch can pass along each other.
    if (!now || now.depth <= GRAZING) return undefined;
    const offset = this.#space.offset(this.#originOf(body), this.#originOf(other));
    const before = overlap(other, body, offset, Number.POSITIVE_INFINITY)!;
    // Bodies that were put down overlapping are free to part.
    return now.depth > before.depth ? before.normal : undefined;
  }

  #slideClear(body: B, from: B, direction: Point): boolean {
    const way = new Vector(direction.x, direction.y).withLength(1);
    if (way.length === 0 || this.#pushesLeft-- <= 0) return false;
    this.#shift(body, way.times(distanceToClear(body, from, this.#space.offset(from, body), way)));
    return true;
  }

  #shift(body: B, by: Vector): void {
    if (!this.#origins.has(body)) this.#origins.set(body, body.position);
    body.position = this.#space.wrap(by.plus(body));
  }

  #originOf(body: B): Point {
    return this.#origins.get(body) ?? body;
  }

  #takeBack(): void {
    for (const [body, origin] of this.#origins) body.position = origin;
    this.#origins.clear();
  }
}
