import { type Seat, soundEvent, World } from "@cosmic/core";
import { arrange, run } from "@cosmic/core/testing";
import rally, { Buggy, Ground, type Setup } from "@cosmic/crater-rally";

/** A race whose countdown has just ended. By default it is one buggy on Dust Bowl. */
export function race(setup: Partial<Setup> = {}, seats?: Partial<Seat>[]) {
  const world = World.start(rally, {
    seed: 1,
    setup: { track: "dust", racers: 1, ...setup },
    seats,
  });
  run(world, 182);
  return world;
}

/** Puts a player's buggy on the road, or above it. */
export function put(world, x: number, { player = 0, speed = 0, angle = 0, above = 0 } = {}) {
  const buggy = Buggy.of(world, player)!;
  const y = Ground.of(world).roadAt(x) - 28 - above;
  arrange(world, (step) => buggy.setDown(step, { x, y }, angle, speed));
  return buggy;
}

export const timesHeard = (events, sound) =>
  events.filter((event) => soundEvent.is(event) && event.sound === sound).length;
