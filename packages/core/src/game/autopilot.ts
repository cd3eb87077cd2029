import type { Controls, Input } from "../input/controls.ts";
import type { World } from "../world/world.ts";

/**
 * A game's own `autopilot`, or a test's driver: it looks at the world, and gives one player's input
 * for the next step. Menus and the arena take a `Bot`.
 * @example const turret: Autopilot<typeof controls> = (world, player) => ({ fire: true });
 */
// Written as a method, so that one game's autopilot can stand where any game's is wanted.
export type Autopilot<C extends Controls = Controls, Setup extends object = object> = {
  decide(world: World<C, Setup>, player: number): Input<C>;
}["decide"];

/**
 * Every player's input for the next step, from a driver or else the game's autopilot. With neither,
 * the controls are at rest.
 * @example while (!world.ending) world.step(...autopilotInputs(world));
 */
export function autopilotInputs<C extends Controls, Setup extends object>(
  world: World<C, Setup>,
  driver?: NoInfer<Autopilot<C, Setup>>,
): Input<C>[] {
  return Array.from(
    { length: world.players },
    (_, player) => (driver ? driver(world, player) : world.game.autopilot?.(world, player)) ?? {},
  );
}
