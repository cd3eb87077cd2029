import type { Choice, World } from "@cosmic/core";
import type { SavedFlyer } from "@cosmic/state";

/** What a bot sees of a game that has no `observe` of its own. */
export interface FlyerObservation {
  /** The width of the map. */
  readonly width: number;
  /** The height of the map. */
  readonly height: number;
  /** The player's own score. */
  readonly score: number;
  /** Every flyer, oldest first, as in a save. */
  readonly flyers: readonly SavedFlyer[];
  /** What the player may pick from, in a game with a `choice` control. */
  readonly choices?: readonly Choice[];
}

/** What a player may see. The seed and the random stream, which tell the future, are left out. */
export function observe(world: World, player: number): unknown {
  if (world.game.observe) return world.game.observe(world, player);
  const { width, height } = world.space;
  const { flyers } = world.snapshot();
  const hasChoices = Object.values(world.game.controls).some(({ type }) => type === "choice");
  const choices = hasChoices && { choices: world.choices(player) };
  return {
    width,
    height,
    score: world.score(player),
    flyers,
    ...choices,
  } satisfies FlyerObservation;
}
