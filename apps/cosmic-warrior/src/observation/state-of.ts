import { StateError, type World } from "@cosmic/core";
import type { GameState } from "../course/state.ts";
import { Asteroid } from "../rules/asteroid.ts";
import { Bullet } from "../rules/bullet.ts";
import type { controls } from "../rules/controls.ts";
import { mapOf, type WarriorSetup } from "../rules/setup.ts";
import { Supply } from "../rules/supply.ts";
import { VARIANTS } from "../variants/variant.ts";
import { shipOf } from "./sight.ts";

/** A world of Cosmic Warrior. */
export type WarriorWorld = World<typeof controls, WarriorSetup>;

/**
 * A world as the course's state, for `exportState`.
 * @throws `StateError` if the game has a variant, which that format has no way to say.
 */
export function stateOf(world: WarriorWorld): GameState {
  const variants = VARIANTS.filter((name) => world.setup[name]);
  if (variants.length > 0) {
    const named = `variant${variants.length > 1 ? "s" : ""} ${variants.join(", ")}`;
    throw new StateError(
      `the course's state format cannot hold the ${named}; use a save or a replay`,
    );
  }
  const ship = shipOf(world, 0);

  return {
    width: world.space.width,
    height: world.space.height,
    score: ship.score,
    fuel: ship.fuel,
    spaceship: ship.state,
    asteroids: world.every(Asteroid).map((asteroid) => asteroid.state),
    bullets: world.every(Bullet).map((bullet) => bullet.state),
    upcoming: mapOf(world.setup, world.seed).upcoming.slice(world.first(Supply)?.used),
  };
}
