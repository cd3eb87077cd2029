import type { World } from "../world/world.ts";

/** What a player may know. The seed and the random stream, which tell the future, are left out. */
export function observationOf(world: World, player: number): unknown {
  return world.game.observe ? world.game.observe(world, player) : defaultObservation(world, player);
}

function defaultObservation(world: World, player: number): object {
  const { width, height } = world.space;
  const { flyers } = world.seenBy(player).snapshot();
  const hasChoices = Object.values(world.game.controls).some(({ type }) => type === "choice");
  const choices = hasChoices && { choices: world.choices(player) };
  return { width, height, score: world.score(player), flyers, ...choices };
}
