export { type Dialogue, playText, type TextOptions, type TextOutcome } from "./dialogue.ts";
export { lunarLander, lunarLander as default } from "./game.ts";
export { LIMITS, LunarLander, type Status } from "./lander.ts";
export { type Plan, type PlanOptions, planLanding } from "./planner.ts";
export type { Setup } from "./setup.ts";
