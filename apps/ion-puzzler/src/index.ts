import { bounded, defineGame, type Game } from "@cosmic/core";

const ionPuzzler: Game = defineGame({
  name: "ion-puzzler",
  space: bounded(400, 1120),
  kinds: {},
  start() {},
});

export default ionPuzzler;
