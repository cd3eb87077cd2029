import { type Drawing, type Point, place, type Step, vector } from "@cosmic/core";
import { capsuleShape, HingeJoint, RigidBody } from "@cosmic/physics";
import { PLANK, plankArt, postArt } from "../art/props.ts";
import { Ground } from "../ground.ts";

export const PLANKS = 9;

export class Plank extends RigidBody {
  static override reach = 70;
  override shape = capsuleShape(PLANK.width + PLANK.height, PLANK.height);
  override density = 0.9;
  override friction = 1;
  override damping = 2;
  override spinDamping = 4;

  override ignores(other: RigidBody): boolean {
    return other instanceof Ground;
  }

  override draw(): Drawing {
    return plankArt;
  }
}

/** Ties an end of the bridge to the map. */
export class Post extends HingeJoint {
  override draw(): Drawing {
    return place(postArt, { x: this.anchorA.x, y: this.anchorA.y });
  }
}

/** How far the middle of the bridge hangs below its ends. */
const SAG = 32;

/** Hangs a rope bridge rightwards from the edge of a chasm. */
export function hangBridge(step: Step, edge: Point): void {
  const knot = (at: number): Point => {
    const share = at / PLANKS;
    const y = edge.y + PLANK.height / 2 + 4 * SAG * share * (1 - share);
    return vector(edge.x + at * PLANK.width, y);
  };
  let last: RigidBody | Point = knot(0);
  for (let at = 0; at < PLANKS; at++) {
    const way = step.space.offset(knot(at), knot(at + 1));
    const position = way.times(0.5).plus(knot(at));
    const plank: Plank = step.add(new Plank(), { position, angle: way.angle });
    step.add(at === 0 ? new Post() : new HingeJoint()).join(step, last, plank, knot(at));
    if (at === PLANKS - 1) step.add(new Post()).join(step, knot(PLANKS), plank);
    last = plank;
  }
}
