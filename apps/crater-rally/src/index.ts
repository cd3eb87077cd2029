export { Buggy } from "./buggy/buggy.ts";
export { craterRally, craterRally as default } from "./game.ts";
export { Race } from "./race/race.ts";
export { Racer } from "./race/racer.ts";
export type { Setup } from "./setup.ts";
