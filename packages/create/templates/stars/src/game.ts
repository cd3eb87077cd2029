import { Burst, defineGame, polar, torus } from "@cosmic/core";
import { autopilot } from "./autopilot.ts";
import { controls } from "./controls.ts";
import { Ship, Star } from "./flyers.ts";

export default defineGame({
  name: "my-game",
  space: torus(800, 600),
  kinds: { Ship, Star, Burst },
  controls,
  start(step) {
    step.add(new Ship(), { position: step.space.center });
    for (let n = 0; n < 10; n++) step.add(new Star(), { velocity: polar(step.random.angle(), 50) });
  },
  score: (world) => world.first(Ship)?.stars ?? 0,
  autopilot,
});
