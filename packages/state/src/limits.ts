import type { InputRun } from "./replays.ts";
import { StateError } from "./state-error.ts";

/** What a save or a replay may not exceed. Each is far above real use. */
export const LIMITS = {
  /** About 400,000 plain bodies. */
  bytes: 100_000_000,
  /** Lists and objects within one another. */
  depth: 64,
  /** 46 hours at 60 steps a second. */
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
