import { describe, expect, it } from "vitest";
import { StepClock } from "../../src/session/step-clock.ts";

function clockAt(rate: number) {
  const clock = new StepClock();
  const game = {
    steps: 0,
    isReady: true,
    frame: (seconds: number) => clock.advance(seconds, rate, step),
    catchUp: () => clock.catchUp(step),
    shown: () => game.steps - 1 + clock.blend,
  };
  function step() {
    if (game.isReady) game.steps++;
    return game.isReady;
  }
  game.frame(0);
  game.steps = 0;
  return game;
}

describe("the step clock", () => {
  it.each([20, 60, 144, 240])("takes 3,600 even steps in a minute at %i Hz", (hertz) => {
    const game = clockAt(60);
    for (let frame = 0; frame < 60 * hertz; frame++) {
      const before = game.shown();
      game.frame(1 / hertz);
      expect(game.shown() - before).toBeCloseTo(60 / hertz, 5);
    }
    expect(game.steps).toBe(3600);
  });

  it("takes one step after a minute away", () => {
    const game = clockAt(60);
    game.frame(60);
    expect(game.steps).toBe(1);
  });

  it("slows down, and does not spiral, when frames are very slow", () => {
    const game = clockAt(60);
    game.frame(0.9);
    expect(game.steps).toBe(15);
  });

  it("does not make up for time spent waiting", () => {
    const game = clockAt(2);
    game.isReady = false;
    for (let frame = 0; frame < 600; frame++) game.frame(1 / 60);
    game.isReady = true;
    game.frame(1 / 60);
    expect(game.steps).toBe(1);
    expect(game.shown()).toBeCloseTo(2 / 60);
  });

  it("takes a frame's steps late when a bot answers between frames", () => {
    const game = clockAt(240);
    game.isReady = false;
    game.frame(1 / 60);
    game.isReady = true;
    game.catchUp();
    expect(game.steps).toBe(4);
  });
});
