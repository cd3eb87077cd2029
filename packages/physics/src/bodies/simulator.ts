import { type Body, Flyer, type Step } from "@cosmic/core";
import type { SolvedContact } from "@cosmic/core/internal";

export const ADVANCE: unique symbol = /* @__PURE__ */ Symbol("advance");
export const TOUCHES: unique symbol = /* @__PURE__ */ Symbol("touches");

/** What a body knows of `Physics`, which itself knows bodies. */
export abstract class Simulator extends Flyer {
  /** @internal Moves the bodies, unless that has been done in this step. */
  abstract [ADVANCE](step: Step): void;

  /** @internal */
  abstract [TOUCHES](body: Body, step: Step): SolvedContact[];
}

export function simulatorFor(body: Body, step: Step): Simulator {
  const simulator = step.first(Simulator);
  if (simulator) return simulator;
  const cure = "call step.add(new Physics()) in each level, or keep it";
  throw new Error(`${body.constructor.name} is a rigid body, but there is no Physics: ${cure}`);
}
