import { clamp, cosDeg, type Point, shortest, sinDeg, Vector } from "@cosmic/math";
import type { Rectangle, Size } from "@cosmic/render";
import type { View, Viewpoint } from "../drawing/view.ts";
import { Body } from "../flyers/body.ts";
import { Flyer } from "../flyers/flyer.ts";
import { ADDED_FIELDS } from "../saving/codec.ts";
import { Timer } from "../time/timer.ts";
import { Tween } from "../time/tween.ts";
import type { Census, Step } from "../world/step.ts";
import { keepWithin, middleOf, spreadOf } from "./framing.ts";

/**
 * Shows part of a map that is larger than the game's `screen`. List it in `kinds` and add one, or
 * one for each player. Lengths are in the map's units.
 * @example
 * step.add(new Camera(), { deadZone: { width: 60, height: 90 } }).follow(hero, { lag: 0.2 });
 * step.add(new Camera(), { margin: 120 }).frame([one, two]);
 * step.add(new Camera(), { forPlayer: 1 }).follow(rival);
 */
export class Camera extends Flyer {
  /** @internal */
  static [ADDED_FIELDS]: readonly string[] =
    "forPlayer inset limits deadZone targets margin minZoom spread lastSpread cutting".split(" ");

  /** The point of the map in the middle of the picture. */
  position: Vector = new Vector();
  /** How much it enlarges. Glide with `camera.zoom.to(2, 0.5)`. */
  zoom: Tween = new Tween(1);
  /** The id of the body that it follows, or 0. */
  target = 0;
  /** Roughly the seconds that it trails behind its subjects. */
  lag = 0;
  /** The one player whose picture it makes, or -1 for everyone's. */
  forPlayer = -1;
  /**
   * With a size, it makes a further, small picture there, such as a minimap: of the whole map,
   * unless it follows something. An `x` or a `y` below 0 is the gap to the right edge or the bottom.
   */
  inset: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
  /** It shows nothing outside this. Along a side of length 0, it keeps to the map as usual. */
  limits: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
  /** A box in the middle of the picture, within which its subjects move without moving it. */
  deadZone: Size = { width: 0, height: 0 };
  /** The ids of the bodies that it frames. */
  targets: number[] = [];
  /** The room that it leaves round several subjects. It starts at 50. */
  margin = 50;
  /** The furthest that it draws back to hold them, 0.25 at first. It never comes closer than `zoom`. */
  minZoom = 0.25;
  private travel = new Vector();
  private zoomChange = 0;
  private shakeSize = 0;
  private shaking = new Timer(0, { running: false });
  /** How far its subjects reach from `position` along each axis, now and a step ago. */
  private spread = new Vector();
  private lastSpread = new Vector();
  /** Whether it has yet to jump to its subjects. */
  private cutting = false;

  /** Cuts to a body and stays with it. */
  follow(body: Body, options: { readonly lag?: number } = {}): this {
    this.target = body.id;
    this.targets = [];
    this.lag = options.lag ?? this.lag;
    this.position = body.position;
    this.spread = this.lastSpread = new Vector();
    this.cutting = false;
    return this;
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

  /** Trembles by up to `size`, dying away. */
  shake(size: number, seconds = 0.3): void {
    this.shakeSize = size;
    this.shaking.restart(seconds);
  }

  /** @internal */
  get shakeSoFar(): { readonly size: number; readonly seconds: number; readonly left: number } {
    return { size: this.shakeSize, seconds: this.shaking.seconds, left: this.shaking.left };
  }

  /** Moves towards its subjects, and lets its zoom and its shake run. */
  override tick(step: Step): void {
    const { space, dt } = step;
    const subjects = this.subjects(step);
    const share = dt / (this.lag + dt);
    const cuts = this.cutting && subjects.length > 0;
    if (cuts) this.position = middleOf(subjects, space);
    this.travel = space.offset(this.position, this.#aim(step, subjects)).times(share);
    this.position = space.wrap(this.position.plus(this.travel));
    const zoom = this.zoom.value;
    this.zoom.advance(dt);
    this.zoomChange = this.zoom.value - zoom;
    this.shaking.rings(dt);
    const needed = spreadOf(subjects, this.position, space);
    const last = cuts ? needed : this.spread;
    // It draws back at once, so that nobody is lost, and comes closer with its lag.
    const eased = last.plus(needed.minus(last).times(share));
    this.lastSpread = last;
    if (subjects.length === 0) return;
    this.spread = new Vector(Math.max(needed.x, eased.x), Math.max(needed.y, eased.y));
    this.cutting = false;
  }

  /** What it shows, between one step and the next. */
  override viewpoint(view: View): Viewpoint | undefined {
    if (this.forPlayer >= 0 && this.forPlayer !== view.player) return undefined;
    const behind = 1 - view.blend;
    if (this.inset.width > 0 && this.inset.height > 0) return this.#insetEye(view, behind);
    const { x, y, zoom } = this.#eye(view, view.field, behind);
    // It goes by the shake's own timer, so that it holds still while the camera is paused.
    const phase = this.shaking.left + behind * view.dt;
    const tremor = tremorOf(this.shakeSize * (1 - this.shaking.progress), phase);
    return { x: x + tremor.x, y: y + tremor.y, zoom };
  }

  #aim({ space, engine }: Step, subjects: readonly Body[]): Point {
    if (!subjects[0]) return this.position;
    // Under engine 1 a plain camera aimed straight at its body, which rounds differently.
    if (engine < 2 && !(this instanceof TrackingCamera)) return subjects[0];
    const { x, y } = space.offset(this.position, middleOf(subjects, space));
    const beyond = (offset: number, zone: number): number =>
      offset - clamp(offset, -zone / 2, zone / 2);
    const { width, height } = this.deadZone;
    return this.position.plus({ x: beyond(x, width), y: beyond(y, height) });
  }

  #insetEye(view: View, behind: number): Viewpoint {
    const { inset } = this;
    if (this.subjects(view).length > 0) return { ...this.#eye(view, inset, behind), inset };
    const { center, width, height } = view.space;
    const zoom = Math.min(inset.width / width, inset.height / height);
    return { x: center.x, y: center.y, zoom, inset };
  }

  #eye(view: View, field: Size, behind: number): Viewpoint {
    const { space, blend } = view;
    // Until its first step, it shows what it will cut to.
    const awaited = this.cutting ? this.subjects(view) : [];
    const isCutting = awaited.length > 0;
    const middle = isCutting
      ? middleOf(awaited, space)
      : this.position.minus(this.travel.times(behind));
    const spread = isCutting
      ? spreadOf(awaited, middle, space)
      : this.lastSpread.plus(this.spread.minus(this.lastSpread).times(blend));
    const zoom = this.#zoomToHold(spread, field, this.zoom.value - this.zoomChange * behind);
    const limited = (axis: "x" | "y", side: "width" | "height"): number => {
      const [start, length, shown] = [this.limits[axis], this.limits[side], field[side] / zoom];
      const at = middle[axis];
      if (!(length > 0)) return space.wraps ? at : keepWithin(at, shown, 0, space[side]);
      const center = start + length / 2;
      const nearest = space.wraps ? center + shortest(at - center, space[side]) : at;
      return keepWithin(nearest, shown, start, length);
    };
    return { x: limited("x", "width"), y: limited("y", "height"), zoom };
  }

  #zoomToHold(spread: Point, field: Size, closest: number): number {
    const { margin, limits } = this;
    if (spread.x + spread.y === 0) return closest;
    const fits =
      Math.min(field.width / (spread.x + margin), field.height / (spread.y + margin)) / 2;
    const fillsLimits = Math.max(
      limits.width > 0 ? field.width / limits.width : 0,
      limits.height > 0 ? field.height / limits.height : 0,
    );
    return Math.min(closest, Math.max(fits, this.minZoom, fillsLimits));
  }
}

/** Two unrelated frequencies look random, and leave the world's stream alone. */
export function tremorOf(size: number, seconds: number): Point {
  return { x: size * sinDeg(seconds * 8300), y: size * cosDeg(seconds * 6100) };
}

/** A {@link Camera} that starts by cutting to whatever its `subjects` gives. */
export class TrackingCamera extends Camera {
  /** @internal */
  static override [ADDED_FIELDS]: readonly string[] = ["forPlayer", "inset"];

  constructor() {
    super();
    this.frame([]);
  }
}
