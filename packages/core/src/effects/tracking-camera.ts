import { clamp, type Point, type Space, shortest, Vector, wrap } from "@cosmic/math";
import type { Rectangle, Size } from "@cosmic/render";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { View, Viewpoint } from "../drawing/view.ts";
import { Body } from "../flyers/body.ts";
import type { Census, Step } from "../world/step.ts";
import { AIM, Camera, COMPOSE, keepWithin } from "./camera.ts";

const listOfIds: StandardSchemaV1 = {
  "~standard": {
    version: 1,
    vendor: "cosmic",
    validate: (value) =>
      Array.isArray(value) && value.every(Number.isInteger)
        ? { value }
        : { issues: [{ message: "expected a list of ids" }] },
  },
};

/**
 * A camera with limits and a dead zone, which can keep several bodies in the picture. Lengths are
 * in the map's units.
 * @example
 * step.add(new TrackingCamera(), { deadZone: { width: 60, height: 90 } }).follow(hero);
 * step.add(new TrackingCamera(), { margin: 120 }).frame([one, two], { lag: 0.2 });
 */
export class TrackingCamera extends Camera {
  /** @internal */
  static validators: Readonly<Record<string, StandardSchemaV1>> = { targets: listOfIds };

  /** It shows nothing outside this. Along a side of length 0, it keeps to the map as usual. */
  limits: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
  /** A box in the middle of the picture, within which its subjects move without moving it. */
  deadZone: Size = { width: 0, height: 0 };
  /** The ids of the bodies that it frames. */
  targets: number[] = [];
  /** The room that it leaves round its subjects. */
  margin = 50;
  /** The furthest that it draws back to hold them. It never comes closer than `zoom`. */
  minZoom = 0.25;
  /** How far its subjects reach from `position` along each axis, now and a step ago. */
  private spread = new Vector();
  private lastSpread = new Vector();
  /** Whether it has yet to jump to its subjects. */
  private cutting = true;

  /** Cuts to a body and stays with it. */
  override follow(body: Body, options: { readonly lag?: number } = {}): this {
    this.targets = [];
    this.spread = this.lastSpread = new Vector();
    this.cutting = false;
    return super.follow(body, options);
  }

  /** Cuts to some bodies, and from then on moves and zooms to show all of them that remain. */
  frame(bodies: readonly Body[], options: { readonly lag?: number } = {}): this {
    this.target = 0;
    this.targets = bodies.map(({ id }) => id);
    this.lag = options.lag ?? this.lag;
    this.cutting = true;
    return this;
  }

  /** The bodies that it keeps in the picture. Override it to frame, say, `census.every(Player)`. */
  subjects(census: Census): readonly Body[] {
    return [this.target, ...this.targets].flatMap((id) => census.find(Body, id) ?? []);
  }

  /** Moves towards its subjects, and draws back or comes closer. */
  override tick(step: Step): void {
    const subjects = this.subjects(step);
    const cuts = this.cutting && subjects.length > 0;
    if (cuts) this.position = middleOf(subjects, step.space);
    super.tick(step);
    const needed = spreadOf(subjects, this.position, step.space);
    const last = cuts ? needed : this.spread;
    // It draws back at once, so that nobody is lost, and comes closer with its lag.
    const eased = last.plus(needed.minus(last).times(step.dt / (this.lag + step.dt)));
    this.lastSpread = last;
    if (subjects.length > 0) {
      this.spread = new Vector(Math.max(needed.x, eased.x), Math.max(needed.y, eased.y));
    }
    if (cuts) this.cutting = false;
  }

  /** @internal */
  override [AIM](step: Step): Point {
    const subjects = this.subjects(step);
    if (subjects.length === 0) return this.position;
    const { x, y } = step.space.offset(this.position, middleOf(subjects, step.space));
    const beyond = (offset: number, zone: number): number =>
      offset - clamp(offset, -zone / 2, zone / 2);
    const { width, height } = this.deadZone;
    return this.position.plus({ x: beyond(x, width), y: beyond(y, height) });
  }

  /** @internal */
  override [COMPOSE](view: View, eye: Viewpoint): Viewpoint {
    const { space, field, blend } = view;
    // Until its first step, it shows what it will cut to.
    const awaited = this.cutting ? this.subjects(view) : [];
    const middle = awaited.length > 0 ? middleOf(awaited, space) : eye;
    const spread =
      awaited.length > 0
        ? spreadOf(awaited, middle, space)
        : this.lastSpread.plus(this.spread.minus(this.lastSpread).times(blend));
    const zoom = this.#zoomToHold(spread, field, eye.zoom);
    const { x, y } = super[COMPOSE](view, { x: middle.x, y: middle.y, zoom });
    const limited = (
      at: number,
      shown: number,
      start: number,
      length: number,
      size: number,
    ): number => {
      if (!(length > 0)) return at;
      const center = start + length / 2;
      const nearest = space.wraps ? center + shortest(at - center, size) : at;
      return keepWithin(nearest, shown / zoom, start, length);
    };
    const { limits } = this;
    return {
      x: limited(limits.width > 0 ? middle.x : x, field.width, limits.x, limits.width, space.width),
      y: limited(
        limits.height > 0 ? middle.y : y,
        field.height,
        limits.y,
        limits.height,
        space.height,
      ),
      zoom,
    };
  }

  #zoomToHold(spread: Point, field: Size, closest: number): number {
    const { margin, limits } = this;
    const fits =
      Math.min(field.width / (spread.x + margin), field.height / (spread.y + margin)) / 2;
    const fillsLimits = Math.max(
      limits.width > 0 ? field.width / limits.width : 0,
      limits.height > 0 ? field.height / limits.height : 0,
    );
    return Math.min(closest, Math.max(fits, this.minZoom, fillsLimits));
  }
}

/** The middle of the smallest box round some bodies, which may lie across the seam. */
function middleOf(bodies: readonly Body[], space: Space): Vector {
  const middle = (axis: "x" | "y", size: number): number => {
    const places = bodies.map((body) => (space.wraps ? wrap(body[axis], size) : body[axis]));
    places.sort((a, b) => a - b);
    let [first, last] = [places[0] ?? 0, places.at(-1) ?? 0];
    // On a torus, the box is what the widest gap between neighbours leaves.
    for (const [at, next] of space.wraps ? places.entries() : []) {
      const around = (places[at - 1] ?? Infinity) + size;
      if (around - next < last - first) [first, last] = [next, around];
    }
    return (first + last) / 2;
  };
  return space.wrap({ x: middle("x", space.width), y: middle("y", space.height) });
}

/** How far several bodies reach from a point, along each axis. One alone needs no room. */
function spreadOf(bodies: readonly Body[], from: Point, space: Space): Vector {
  let [across, down] = [0, 0];
  for (const body of bodies.length > 1 ? bodies : []) {
    const { x, y } = space.offset(from, body);
    across = Math.max(across, Math.abs(x) + body.radius);
    down = Math.max(down, Math.abs(y) + body.radius);
  }
  return new Vector(across, down);
}
