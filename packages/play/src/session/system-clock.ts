import type { Clock } from "./ports.ts";

/** The real time, and real chance. */
export const systemClock: Clock = {
  date: () => Date.now(),
  elapsed: () => performance.now(),
  newSeed: () => Math.floor(Math.random() * 2 ** 32),
  newId: () => Math.floor(Math.random() * 2 ** 53).toString(36),
};
