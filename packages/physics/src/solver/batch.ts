import type { Constraint } from "../joints/constraint.ts";
import { Substep } from "./substep.ts";

/** The bodies, contacts and joints that take the same number of substeps. */
export class Batch {
  readonly substep = new Substep();
  motions: Float64Array = new Float64Array(0);
  /** Where each moving body's motion is. */
  bodies: Int32Array = new Int32Array(0);
  bodyCount = 0;
  numbers: Float64Array = new Float64Array(0);
  links: Int32Array = new Int32Array(0);
  /** Each contact's index among the rows. */
  contacts: Int32Array = new Int32Array(0);
  contactCount = 0;
  /** Whether any of the contacts has restitution. */
  isBouncy = false;
  readonly joints: Constraint[] = [];
  jointCount = 0;
}
