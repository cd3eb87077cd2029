import { World } from "@cosmic/core";
import { checkGame, run, runUntil, setScene } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { autopilot } from "./autopilot.ts";
import { Ball } from "./ball.ts";
import { Brick, buildWall } from "./bricks.ts";
import game from "./game.ts";
import { Paddle } from "./paddle.ts";
import { Scoreboard } from "./scoreboard.ts";
import { Stage } from "./stage.ts";
import { Star } from "./star.ts";

test("the paddle goes to the pointer, and the keys still work while that rests", () => {
  const world = setScene(game, (step) => step.add(new Paddle()));
  run(world, 11, { aim: { x: 100, y: 0 }, steer: 1 });
  expect(world.first(Paddle)?.x).toBeCloseTo(220);
});

test("a ball that would jump a brick in one step breaks it", () => {
  const world = setScene(game, (step) => {
    step.add(new Brick(), { x: 400, y: 300 });
    step.add(new Ball(), { x: 400, y: 350, speed: 6000 }).launch(0);
  });
  run(world, 1);
  expect(world.every(Brick)).toEqual([]);
  expect(world.first(Ball)?.vy).toBeGreaterThan(0);
});

test("a bomb sets off the next, and spares what is out of reach", () => {
  const world = setScene(game, (step) => {
    buildWall(step, ["**#4"]);
    step.add(new Ball(), { x: 80, y: 200 }).launch(0);
  });
  run(world, 20);
  expect(world.every(Brick).map((brick) => brick.look)).toEqual([4]);
});

test("catching a star launches two more balls", () => {
  const world = setScene(game, (step) => {
    step.add(new Paddle());
    step.add(new Star(), { x: 400, y: 500 });
  });
  run(world, 20);
  expect(world.every(Ball).map((ball) => ball.vy < 0)).toEqual([true, true]);
});

test("hiding in a corner loses all three lives", () => {
  const world = World.start(game);
  runUntil(world, () => world.ending, {
    driver: ({ steps }) => ({ steer: -1, launch: steps % 2 === 0 }),
  });
  expect(world.ending?.outcome).toBe("lost");
  expect(world.first(Scoreboard)?.lives).toBe(0);
});

test("the autopilot clears both levels", () => {
  const world = World.start(game, { seed: 1 });
  runUntil(world, () => world.ending, { driver: autopilot });
  expect(world.ending?.outcome).toBe("won");
  expect(world.first(Stage)?.number).toBe(2);
});

test("it saves and replays bit for bit", () => {
  expect(checkGame(game, { seed: 1, steps: 120 }).score()).toBeGreaterThan(0);
});
