import { autopilotInputs, type Input, Viewer, World } from "@cosmic/core";
import craterRally, { type Setup } from "@cosmic/crater-rally";
import { median, percentile99 } from "../timing.ts";

const DEPTH = 8;
/** Nothing moves in the countdown, so its frames are left out. */
const COUNTDOWN = 180;

/**
 * A lap by eight autopilots, in which every frame rolls back: a confirmed step, a clone and eight
 * steps ahead.
 */
export function rallyFrames(track: Setup["track"]): {
  frames: number;
  ms: number;
  worstMs: number;
  withSceneMs: number;
} {
  const setup = { track, racers: 8, laps: 1 };
  const start = (): World => World.start(craterRally, { seed: 1, setup });
  const inputs: Input[][] = [];
  for (const world = start(); !world.ending; ) {
    inputs.push(autopilotInputs(world));
    world.step(...(inputs.at(-1) ?? []));
  }
  const confirmed = start();
  const viewer = new Viewer();
  const times = inputs.slice(0, -DEPTH).map((input, step) => {
    const began = performance.now();
    confirmed.step(...input);
    const predicted = confirmed.clone();
    for (const ahead of inputs.slice(step + 1, step + 1 + DEPTH)) predicted.step(...ahead);
    const ms = performance.now() - began;
    viewer.scene(predicted);
    return { ms, withSceneMs: performance.now() - began };
  });
  const racing = times.slice(COUNTDOWN);
  const rollbacks = racing.map(({ ms }) => ms);
  return {
    frames: racing.length,
    ms: median(rollbacks),
    worstMs: percentile99(rollbacks),
    withSceneMs: median(racing.map(({ withSceneMs }) => withSceneMs)),
  };
}
