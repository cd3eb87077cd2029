import { type Point, Vector } from "@cosmic/math";
import type { Step } from "../world/step.ts";
import { Body } from "./body.ts";
import { OUTLINE, type Outline } from "./outlines.ts";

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
  [OUTLINE](): Outline {
    return "box";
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
  [OUTLINE](): Outline {
    return "polygon";
  }
}

/**
 * A circle that touches whatever lies anywhere along this step's move, so it cannot pass through a
 * thin thing between two steps. Use it for bullets and balls. Any other body can have `isSwept` too.
 */
export abstract class FastBody extends Body {
  /** How far it went when it last moved. */
  travel: Vector = new Vector();

  /** Always true. */
  override isSwept(): boolean {
    return true;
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
