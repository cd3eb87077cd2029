/** What a save or a replay may not exceed. Each is far above real use. */
export const LIMITS = {
  /** About 400,000 plain bodies. */
  bytes: 100_000_000,
  /** Lists and objects within one another. */
  depth: 64,
  /** 46 hours at 60 steps a second. */
  replaySteps: 10_000_000,
} as const;
