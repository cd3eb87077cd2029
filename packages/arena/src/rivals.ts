import { autopilotInputs, type Controls, type Input, type World } from "@cosmic/core";

/** One player's input, with the game's autopilot in every other seat. */
export function withRivals<C extends Controls, Setup extends object>(
  world: World<C, Setup>,
  player: number,
  input: Input<C>,
): Input<C>[] {
  return autopilotInputs(world, (_, seat) =>
    seat === player ? input : (world.game.autopilot?.(world, seat) ?? {}),
  );
}

/** Refuses a seat that the game does not have. */
export function checkSeat({ players }: World, player: number): void {
  if (Number.isInteger(player) && player >= 0 && player < players) return;
  throw new RangeError(`player: expected a whole number from 0 to ${players - 1}, found ${player}`);
}
