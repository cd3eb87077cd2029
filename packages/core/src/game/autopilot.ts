import type { Controls, Input } from "../input/controls.ts";
import type { World } from "../world/world.ts";

/**
 * A bot: it looks at the world, and gives one player's input for the next step. A game's own
 * `autopilot`, menus, tests and the arena all take such a function.
 * @example const turret: Autopilot<typeof controls> = (world, player) => ({ fire: true });
 */
// Written as a method, so that a bot of one game can stand where a bot of any game is wanted.
export type Autopilot<C extends Controls = Controls, Setup extends object = object> = {
  decide(world: World<C, Setup>, player: number): Input<C>;
}["decide"];

/**
 * Every player's input for the next step, from a bot or else the game's autopilot. With neither,
 * the controls are at rest.
 * @example while (!world.ending) world.step(...autopilotInputs(world));
 */
export function autopilotInputs<C extends Controls, Setup extends object>(
  world: World<C, Setup>,
  bot?: NoInfer<Autopilot<C, Setup>>,
): Input<C>[] {
  return Array.from(
    { length: world.players },
    (_, player) => (bot ? bot(world, player) : world.game.autopilot?.(world, player)) ?? {},
  );
}
