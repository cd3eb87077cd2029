import type { Step } from "@cosmic/core";
import * as v from "valibot";
import { UNIT } from "./field.ts";

/** In units a second. The fighter is always half as fast again as the fall. */
const FALL_SPEEDS = { easy: 1.5, normal: 2, hard: 3 };

export const setup = v.strictObject({
  speed: v.optional(v.picklist(["easy", "normal", "hard"]), "normal"),
});

export type Setup = v.InferOutput<typeof setup>;

export function fallSpeed(step: Pick<Step, "setup">): number {
  return FALL_SPEEDS[step.setup(setup).speed] * UNIT;
}

export function fighterSpeed(step: Pick<Step, "setup">): number {
  return 1.5 * fallSpeed(step);
}
