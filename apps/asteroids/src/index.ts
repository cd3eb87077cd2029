import { defineGame, type Game, torus } from "@cosmic/core";

export const asteroids: Game = defineGame({
  name: "asteroids",
  space: torus(1024, 1024),
  kinds: {},
  start() {},
});
export default asteroids;
