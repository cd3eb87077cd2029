import { bounded, defineGame, type Game } from "@cosmic/core";

export const lunarLander: Game = defineGame({
  name: "lunar-lander",
  space: bounded(800, 600),
  rate: "turns",
  kinds: {},
  start() {},
});
export default lunarLander;
