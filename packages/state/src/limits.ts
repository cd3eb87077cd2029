import type { InputRun } from "./replays.ts";
import { StateError } from "./state-error.ts";

/** What a save or a replay may not exceed. Each is far above real use. */
export const LIMITS = {
  /** The size of a file, which is about 400,000 plain bodies. */
  bytes: 100_000_000,
  /** Levels of lists and objects within one another. A flyer's field may use 56 of them. */
  depth: 64,
  /** The steps in a replay, which is 46 hours at 60 a second. */
  replaySteps: 10_000_000,
} as const;

export function checkSize(text: string): void {
  if (text.length > LIMITS.bytes) {
    throw new StateError(`the file is larger than the limit of ${LIMITS.bytes / 1e6} MB`);
  }
}

export function checkLength(inputs: readonly InputRun[]): void {
  if (inputs.reduce((total, [steps]) => total + steps, 0) > LIMITS.replaySteps) {
    throw new StateError(`inputs: longer than the limit of ${LIMITS.replaySteps} steps`);
  }
}
