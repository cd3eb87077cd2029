export { Camp, doorEvent } from "./camp.ts";
export { Enemy } from "./enemy.ts";
export { lastLantern, lastLantern as default } from "./game.ts";
export { Hearth } from "./hearth.ts";
export { Keeper } from "./keeper.ts";
export { MOST_ENEMIES, Night } from "./night.ts";
export type { Door } from "./setup.ts";
