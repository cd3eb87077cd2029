import { Burst, bounded, Camera, defineGame } from "@cosmic/core";
import { autopilot } from "./autopilot.ts";
import { Ball } from "./ball.ts";
import { Bomb, Brick, brickSheet, Steel } from "./bricks.ts";
import { controls } from "./controls.ts";
import { Paddle, paddleImage } from "./paddle.ts";
import { Scoreboard } from "./scoreboard.ts";
import { fanfare } from "./sounds.ts";
import { Stage } from "./stage.ts";
import { Star } from "./star.ts";

export default defineGame({
  name: "brick-breaker",
  space: bounded(800, 600),
  kinds: { Paddle, Scoreboard, Brick, Steel, Bomb, Ball, Burst, Star, Stage, Camera },
  controls,
  assets: [paddleImage, brickSheet, fanfare],
  menu: { title: "Brick Breaker", tagline: "Two walls. Three lives.", accent: "#ff5c8a" },
  start(step) {
    step.add(new Paddle());
    step.add(new Scoreboard());
    step.add(new Camera(), { position: step.space.center });
    step.enter(new Stage());
  },
  score: (world) => world.first(Scoreboard)?.points ?? 0,
  autopilot,
});
