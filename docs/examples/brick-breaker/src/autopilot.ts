import { clamp, type Input, nearest, type World } from "@cosmic/core";
import { Ball } from "./ball.ts";
import { Brick } from "./bricks.ts";
import type { controls } from "./controls.ts";
import { Paddle } from "./paddle.ts";

/** Gets under the lowest ball, off centre so as to send it towards a brick. */
export function autopilot(world: World): Input<typeof controls> {
  const paddle = world.first(Paddle);
  const [ball] = [...world.every(Ball)].sort((a, b) => b.y - a.y);
  const brick = ball && nearest(world, Brick, ball);
  if (!paddle || !ball || !brick) return {};
  if (!ball.launched) return { launch: world.steps % 30 === 29 };
  const degreesFromUp = brick.position.minus(ball).angle - 270;
  const wanted = ball.x + ball.vx * world.dt - clamp(degreesFromUp, -45, 45);
  return { steer: clamp((wanted - paddle.x) / 12, -1, 1) };
}
