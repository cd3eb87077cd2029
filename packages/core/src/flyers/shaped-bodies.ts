import { type Point, Vector } from "@cosmic/math";
import { narrowPhase } from "../geometry/narrow-phase.ts";
import type { Step } from "../world/step.ts";
import { Body } from "./body.ts";
import { type BodyShape, RETIRE_TRAVEL, SHAPE, TRAVEL } from "./outlines.ts";

const BOX: BodyShape = { outline: "box", narrowPhase };
const POLYGON: BodyShape = { outline: "polygon", narrowPhase };
const SWEEP: BodyShape = { outline: "sweep", narrowPhase };

/**
 * A body that touches as a rectangle round its centre, turned to its angle. `radius` is unused.
 * @example
 * class Brick extends BoxBody {
 *   width = 60;
 *   height = 20;
 * }
 */
export abstract class BoxBody extends Body {
  /** Its size along the way it faces. */
  width = 0;
  /** Its size across the way it faces. */
  height = 0;

  /** @internal */
  get [SHAPE](): BodyShape {
    return BOX;
  }
}

/**
 * A body that touches as a convex polygon, turned to its angle. Any dent counts as filled in,
 * and `radius` is unused.
 * @example
 * class Wedge extends PolygonBody {
 *   corners = [vector(20, 0), vector(-10, 10), vector(-10, -10)];
 * }
 */
export abstract class PolygonBody extends Body {
  /** Measured from its centre, when its angle is 0. */
  corners: readonly Vector[] = [new Vector()];

  /** @internal */
  get [SHAPE](): BodyShape {
    return POLYGON;
  }
}

const NO_TRAVEL: Point = { x: 0, y: 0 };

/**
 * A circle that touches whatever lies anywhere along this step's move, so it cannot pass through a
 * thin thing between two steps. Use it for bullets and balls.
 */
export abstract class FastBody extends Body {
  /** How far it went when it last moved. It counts for contacts only in the step that sets it. */
  travel: Vector = new Vector();
  #earlierTravel: Vector | undefined;

  /** @internal */
  get [SHAPE](): BodyShape {
    return SWEEP;
  }

  /** @internal */
  [TRAVEL](): Point {
    return this.travel === this.#earlierTravel ? NO_TRAVEL : this.travel;
  }

  /** @internal */
  [RETIRE_TRAVEL](): void {
    // A copy, so that setting it again shows, even to a vector that it has held before.
    this.travel = this.#earlierTravel = new Vector(this.travel.x, this.travel.y);
  }

  /** Moves as any body does, and notes its `travel`. */
  override move(step: Step): void {
    super.move(step);
    this.travel = new Vector(this.vx * step.dt, this.vy * step.dt);
  }

  /** Goes somewhere without touching, or being drawn, on the way there. */
  override teleport(to: Point): void {
    super.teleport(to);
    this.travel = new Vector();
  }
}
