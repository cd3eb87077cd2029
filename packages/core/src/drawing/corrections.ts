import { type Point, type Space, shortest, turnBetween } from "@cosmic/math";
import { type Body, teleportsOf } from "../flyers/body.ts";
import type { Flyer } from "../flyers/flyer.ts";
import { IS_BODY, IS_CAMERA } from "../flyers/kinds.ts";
import { lengthOf } from "../geometry/collider.ts";
import type { Simulation } from "../world/simulation.ts";
import { MEMORY } from "./sightings.ts";

/** No error outlasts this many steps, however slowly its body moves. */
const LONGEST_FADE = 30;
/** An error of more steps' travel than this is no misprediction, but a jump. */
const LONGEST_ERROR = 40;
/** What is kept in each step of a body's former pace, and of an error in its angle. */
const PACE_KEPT = 0.95;
const ANGLE_KEPT = 0.8;
/** One step that is so many times longer than the rest is a jump, though `teleport` was not called. */
const LEAP = 6;

export interface Pose {
  x: number;
  y: number;
  angle: number;
}

/** A body or a camera, as it was last shown. */
interface Track extends Pose {
  /** How far it has lately moved in a step. */
  pace: number;
  /** How far from the truth it is drawn: in the latest step, and in the one before. */
  error?: { now: Pose; before: Pose; leastFade: number } | undefined;
}

/** How a body has moved in the steps that a rollback has run again. */
interface Trail {
  x: number;
  y: number;
  longest: number;
  nextLongest: number;
}

/** Draws a body that a rollback has moved where it was, and lets the difference fade. */
export class Corrections {
  #tracks = new Map<number, Track>();
  #shownAt = 0;
  /** By id: the steps in which it has been seen to teleport. */
  readonly #teleports = new Map<number, number[]>();
  readonly #counts = new WeakMap<Flyer, number>();
  /** Those whose teleport has only just been learnt of. */
  readonly #jumped = new Set<number>();
  readonly #trails = new Map<number, Trail>();
  /** Flyers from this id on were added on a guess, so a rollback may give their ids to others. */
  #firstGuessed = Number.POSITIVE_INFINITY;

  rollBack(simulation: Simulation): void {
    this.#firstGuessed = simulation.table.nextId;
    eachPose(simulation, ({ id }, { x, y }) =>
      this.#trails.set(id, { x, y, longest: 0, nextLongest: 0 }),
    );
  }

  witness(simulation: Simulation): void {
    const { table, steps } = simulation;
    if (this.#trails.size > 0) this.#extendTrails(simulation);
    for (let slot = 0; slot < table.size; slot++) {
      const body = table.flyers[slot] as Body;
      const count = table.flags[slot]! & IS_BODY ? teleportsOf(body) : 0;
      if (count === 0 || count === this.#counts.get(body)) continue;
      this.#counts.set(body, count);
      const known = this.#teleports.get(body.id) ?? [];
      if (known.includes(steps)) continue;
      this.#teleports.set(body.id, [...known.filter((step) => step > steps - MEMORY), steps]);
      this.#jumped.add(body.id);
    }
  }

  correct(before: Simulation, after: Simulation): void {
    const haveIdsMoved = before.table.nextId !== after.table.nextId;
    eachPose(after, (flyer, truth) => {
      if (haveIdsMoved && flyer.id >= this.#firstGuessed) this.#tracks.delete(flyer.id);
      const track = this.#tracks.get(flyer.id);
      const guessed =
        before.table.flyers[before.table.findSlot(flyer.constructor as never, flyer.id)];
      const guess = guessed && poseOf(guessed);
      if (!track || !guess) return;
      const { x, y } = offset(truth, guess, after.space);
      const angle = turnBetween(truth.angle, guess.angle);
      if (x === 0 && y === 0 && angle === 0) return;
      track.x -= x;
      track.y -= y;
      const { vx = 0, vy = 0 } = flyer as Partial<Body>;
      const { longest = 0, nextLongest = 0 } = this.#trails.get(flyer.id) ?? {};
      track.pace = Math.max(track.pace, lengthOf(vx, vy) * after.dt, nextLongest);
      const plus = (old?: Pose): Pose =>
        old ? { x: old.x + x, y: old.y + y, angle: old.angle + angle } : { x, y, angle };
      const now = plus(track.error?.now);
      const size = lengthOf(now.x, now.y);
      const pace = Math.max(track.pace, 1);
      const hasLeapt = longest > LEAP * pace && 2 * lengthOf(x, y) > longest;
      const isJump = hasLeapt || size > LONGEST_ERROR * pace;
      const leastFade = size / LONGEST_FADE;
      track.error = isJump ? undefined : { now, before: plus(track.error?.before), leastFade };
    });
    this.#trails.clear();
  }

  /** Brings the errors up to the step of the world that is about to be drawn. */
  show(simulation: Simulation): void {
    const { steps, space } = simulation;
    const passed = steps - this.#shownAt;
    const tracks = new Map<number, Track>();
    eachPose(simulation, ({ id }, pose) => {
      const { x, y, angle } = pose;
      const track = this.#tracks.get(id) ?? { x, y, angle, pace: 0 };
      if (this.#jumped.has(id)) track.error = undefined;
      else if (passed > 0) {
        const moved = offset(track, pose, space);
        track.pace = Math.max(lengthOf(moved.x, moved.y) / passed, track.pace * PACE_KEPT);
        for (let step = 0; step < passed && track.error; step++) fade(track);
      }
      track.x = x;
      track.y = y;
      tracks.set(id, track);
    });
    this.#tracks = tracks;
    this.#shownAt = steps;
    this.#jumped.clear();
    this.#trails.clear();
    for (const id of this.#teleports.keys()) if (!tracks.has(id)) this.#teleports.delete(id);
  }

  shift(id: number, blend: number, pose: Pose): void {
    const error = this.#tracks.get(id)?.error;
    if (!error) return;
    const { now, before } = error;
    pose.x += before.x + (now.x - before.x) * blend;
    pose.y += before.y + (now.y - before.y) * blend;
    pose.angle += before.angle + (now.angle - before.angle) * blend;
  }

  #extendTrails(simulation: Simulation): void {
    eachPose(simulation, ({ id }, pose) => {
      const trail = this.#trails.get(id);
      if (!trail) return;
      const { x, y } = offset(trail, pose, simulation.space);
      const stride = lengthOf(x, y);
      trail.nextLongest = Math.max(trail.nextLongest, Math.min(stride, trail.longest));
      trail.longest = Math.max(trail.longest, stride);
      trail.x = pose.x;
      trail.y = pose.y;
    });
  }
}

/** An error shrinks at its body's own pace, so the picture moves at no more than twice that. */
function fade(track: Track): void {
  const error = track.error!;
  const { x, y, angle } = error.now;
  const size = lengthOf(x, y);
  const kept = size > 0 ? Math.max(1 - Math.max(track.pace, error.leastFade) / size, 0) : 0;
  error.before = error.now;
  error.now = { x: x * kept, y: y * kept, angle: angle * ANGLE_KEPT };
  if (size === 0 && Math.abs(angle) < 0.1) track.error = undefined;
}

function eachPose({ table }: Simulation, visit: (flyer: Flyer, pose: Pose) => void): void {
  for (let slot = 0; slot < table.size; slot++) {
    const pose = table.flags[slot]! & (IS_BODY | IS_CAMERA) && poseOf(table.flyers[slot]!);
    if (pose) visit(table.flyers[slot]!, pose);
  }
}

/** A body is its own pose. A camera has a position, and never turns. */
function poseOf(flyer: Flyer): Pose | undefined {
  if ("x" in flyer && "angle" in flyer) return flyer as Body;
  const { position } = flyer as { position?: Point };
  return position && { x: position.x, y: position.y, angle: 0 };
}

function offset(from: Point, to: Point, { wraps, width, height }: Space): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return wraps ? { x: shortest(x, width), y: shortest(y, height) } : { x, y };
}
