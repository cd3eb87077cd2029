import { type Autopilot, autopilotInputs } from "../game/autopilot.ts";
import type { Game } from "../game/game.ts";
import type { Controls, Input } from "../input/controls.ts";
import type { GameEvent } from "../world/events.ts";
import type { Step } from "../world/step.ts";
import { type StartOptions, World } from "../world/world.ts";

/** Input to hold throughout, or a bot for every seat. */
export type Driver<C extends Controls = Controls, Setup extends object = object> =
  Input<C> | Autopilot<C, Setup>;

/**
 * A world of a game with only the flyers that a test adds, in place of the game's own.
 * @example
 * const world = setScene(rocks, (step) => {
 *   step.add(new Rock(), { x: 100, y: 100 });
 *   step.add(new Shot(), { x: 50, y: 100, vx: 200 });
 * });
 * run(world, 30);
 * expect(world.every(Shot)).toEqual([]);
 */
export function setScene<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  start: (step: Step) => void,
  options?: NoInfer<StartOptions<Setup>>,
): World<C, Setup> {
  return World.start({ ...game, start }, options);
}

/** Adds or removes flyers between two steps. */
export function arrange(world: World, change: (step: Step) => void): GameEvent[] {
  return world.simulation.arrange(change);
}

/** Each player's input for the next step. Held input is the first player's. */
export function inputsFrom<C extends Controls, Setup extends object>(
  world: World<C, Setup>,
  driver: Driver<C, Setup> = {},
): Input<C>[] {
  return typeof driver === "function" ? autopilotInputs(world, driver) : [driver];
}

/** Takes some steps, or fewer if the game ends, and gives all their events. */
export function run<C extends Controls, Setup extends object>(
  world: World<C, Setup>,
  steps: number,
  driver?: NoInfer<Driver<C, Setup>>,
): GameEvent[] {
  const events: GameEvent[] = [];
  for (let taken = 0; taken < steps && !world.ending; taken++) {
    events.push(...world.step(...inputsFrom(world, driver)));
  }
  return events;
}

/**
 * Steps until something is so, and gives all the events on the way.
 * @throws Error if the game ends first, or after `limit` steps, by default 100,000.
 * @example runUntil(world, () => world.ending, { driver: rocks.autopilot });
 */
export function runUntil<C extends Controls, Setup extends object>(
  world: World<C, Setup>,
  condition: () => unknown,
  options: NoInfer<{ readonly driver?: Driver<C, Setup>; readonly limit?: number }> = {},
): GameEvent[] {
  const { driver, limit = 100_000 } = options;
  const events: GameEvent[] = [];
  for (let taken = 0; !condition(); taken++) {
    if (world.ending)
      throw new Error(`the game ended first, ${world.ending.outcome}, after ${taken} steps`);
    if (taken >= limit) throw new Error(`still not so after ${limit} steps`);
    events.push(...run(world, 1, driver));
  }
  return events;
}
