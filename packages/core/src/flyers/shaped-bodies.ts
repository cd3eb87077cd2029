import { type Point, transformPolygon, Vector } from "@cosmic/math";
import { COLLIDER, type Collider } from "../geometry/collider.ts";
import { makeCollider } from "../geometry/sweep.ts";
import type { Step } from "../world/step.ts";
import { Body } from "./body.ts";

function turned(corners: readonly Point[], angle: number): Collider {
  return makeCollider(transformPolygon(corners, { x: 0, y: 0, angle }), 0);
}

/**
 * A body that touches as a rectangle round its centre, turned to its angle. `radius` is unused.
 * @example
 * class Brick extends BoxBody {
 *   width = 60;
 *   height = 20;
 * }
 */
export abstract class BoxBody extends Body {
  width = 0;
  height = 0;

  /** @internal */
  [COLLIDER](): Collider {
    const [x, y] = [this.width / 2, this.height / 2];
    const corners = [new Vector(-x, -y), new Vector(x, -y), new Vector(x, y), new Vector(-x, y)];
    return turned(corners, this.angle);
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
  corners: readonly Vector[] = [new Vector()];

  /** @internal */
  [COLLIDER](): Collider {
    return turned(this.corners, this.angle);
  }
}

/**
 * A circle that touches whatever lies anywhere along its last move, so it cannot pass through a
 * thin thing between two steps. Use it for bullets and balls.
 */
export abstract class FastBody extends Body {
  /** How far its last `move` took it. */
  travel: Vector = new Vector();

  override move(step: Step): void {
    super.move(step);
    this.travel = new Vector(this.vx * step.dt, this.vy * step.dt);
  }

  override teleport(to: Point): void {
    super.teleport(to);
    this.travel = new Vector();
  }

  /** @internal */
  [COLLIDER](): Collider {
    return makeCollider([new Vector()], this.radius, this.travel);
  }
}
