import { Burst, bounded, Camera, defineGame } from "@cosmic/core";
import { TileMap } from "@cosmic/tiles";
import { autopilot } from "./autopilot.ts";
import { controls } from "./controls.ts";
import { Coin, Flag, Hero, Spike } from "./flyers.ts";
import { level } from "./level.ts";

export default defineGame({
  name: "my-game",
  space: bounded(level.pixelWidth, level.pixelHeight),
  screen: { width: 640, height: level.pixelHeight, background: "#16213a" },
  kinds: { TileMap, Hero, Coin, Spike, Flag, Camera, Burst },
  resources: { level },
  controls,
  start(step) {
    const cast = step.add(new TileMap(), { map: level }).spawn(step, { Hero, Coin, Spike, Flag });
    // New flyers join the world when `start` is over, so `step.first` cannot find the hero yet.
    const hero = cast.find((flyer) => flyer instanceof Hero);
    if (hero) step.add(new Camera()).follow(hero, { lag: 0.1 });
  },
  score: (world) => world.first(Hero)?.coins ?? 0,
  autopilot,
});
