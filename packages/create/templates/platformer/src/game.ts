import { Burst, bounded, Camera, defineGame } from "@cosmic/core";
import { TileMap } from "@cosmic/tiles";
import { autopilot } from "./autopilot.ts";
import { controls } from "./controls.ts";
import { Coin, Flag, Hero, Spike } from "./flyers.ts";
import { level } from "./level.ts";
import { Bat, Crate, Dart, DartTrap } from "./movers.ts";

/** The classes that the level's legend names. */
const objects = { Hero, Coin, Spike, Flag, Crate, DartTrap, Bat };

export default defineGame({
  name: "my-game",
  space: bounded(level.pixelWidth, level.pixelHeight),
  screen: { width: 640, height: level.pixelHeight, background: "#16213a" },
  kinds: { ...objects, TileMap, Dart, Camera, Burst },
  resources: { level },
  controls,
  start(step) {
    const cast = step.add(new TileMap(), { map: level }).spawn(step, objects);
    // New flyers join the world when `start` is over, so `step.first` cannot find the hero yet.
    const hero = cast.find((flyer) => flyer instanceof Hero);
    if (hero) step.add(new Camera()).follow(hero, { lag: 0.1 });
  },
  score: (world) => world.first(Hero)?.coins ?? 0,
  autopilot,
});
