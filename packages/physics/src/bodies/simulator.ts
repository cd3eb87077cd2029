import { type Body, Flyer, type Step, type Vector } from "@cosmic/core";
import type { SolvedContact } from "@cosmic/core/internal";

export const ADVANCE: unique symbol = /* @__PURE__ */ Symbol("advance");
export const BUMPS: unique symbol = /* @__PURE__ */ Symbol("bumps");
export const TOUCHES: unique symbol = /* @__PURE__ */ Symbol("touches");

/** A push that a mover has given to a body, outside the solver. */
export interface Push {
  readonly mover: Body;
  readonly body: Body;
  /** From the mover into the body. */
  readonly normal: Vector;
  readonly impulse: number;
}

/** What a body knows of `Physics`, which itself knows bodies. */
export abstract class Simulator extends Flyer {
  /** @internal Moves the bodies, unless that has been done in this step. */
  abstract [ADVANCE](step: Step): void;

  /** @internal The pushes of this step so far. */
  abstract [BUMPS](step: Step): Push[];

  /** @internal */
  abstract [TOUCHES](body: Body, step: Step): SolvedContact[];
}

export function simulatorFor(body: Body, step: Step): Simulator {
  const simulator = step.first(Simulator);
  if (simulator) return simulator;
  const cure = "call step.add(new Physics()) in each level, or keep it";
  throw new Error(`${body.constructor.name} is a rigid body, but there is no Physics: ${cure}`);
}
