import { withRoom } from "../arrays.ts";

/**
 * The numbers of one contact between two pieces. A is the older body. A lever is the cross product
 * of a point's arm, from a body's centre of mass, with a direction.
 */
export enum Row {
  IdA,
  IdB,
  /** As in {@link Link}. */
  Points,
  /** Names the two pieces. */
  Key,
  /** Where on the map they touch. */
  X,
  Y,
  /** How far the two bodies' outlines may have moved since it was measured. */
  Drift,
  /** The sum of the impulses along the normal in a step. */
  Total,
  /** From A towards B. */
  NormalX,
  NormalY,
  LeverA1,
  LeverB1,
  /** The gap at the first point, between steps. */
  Gap1,
  /** The impulse along the normal in a substep. Outside the solver it is a force. */
  Push1,
  LeverA2,
  LeverB2,
  Gap2,
  Push2,
  /** Both points lie on one tangent, so they share their friction. */
  GripLeverA,
  GripLeverB,
  Grip,
  /** How many of the numbers are saved. The rest are worked out in each step. */
  Saved,
  /** How much an impulse at each point changes the speed of parting at each. */
  K11 = Saved,
  K22,
  K12,
  GripMass,
  Friction,
  Restitution,
  Size,
}

/** The whole numbers of one contact. */
export enum Link {
  /** The bodies' places among the members. */
  A,
  B,
  /** 1 or 2, or 0 for bodies that overlap without pushing. */
  Points,
  Size,
}

/** This step's contacts, in order of the bodies' ids. */
export class Rows {
  count = 0;
  numbers = new Float64Array(0);
  links = new Int32Array(0);

  /** Gives the new row's index. */
  add(a: number, b: number, points: number): number {
    const index = this.count++;
    if (this.numbers.length < this.count * Row.Size) {
      this.numbers = withRoom(this.numbers, this.count * Row.Size);
      this.links = withRoom(this.links, 2 * this.count * Link.Size);
    }
    this.links[index * Link.Size + Link.A] = a;
    this.links[index * Link.Size + Link.B] = b;
    this.links[index * Link.Size + Link.Points] = points;
    return index;
  }
}
