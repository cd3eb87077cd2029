import { sceneOf } from "../drawing/viewer.ts";
import type { Game } from "../game/game.ts";
import { coverOf } from "../world/veil.ts";
import { type StartOptions, World } from "../world/world.ts";
import { firstDifference } from "./difference.ts";

const WATCHER = -1;
/** Shuffles from this many seeds all agreeing is no accident. */
const SEEDS = 6;

/** Says how a player's picture depends on what is hidden from them, if anyone's does. */
export function secretInPicture(world: World): string | undefined {
  for (let player = WATCHER; player < world.players; player++) {
    const who = player === WATCHER ? "a watcher" : `player ${player}`;
    const needs = `the picture for ${who} needs something that seenBy hides from them`;
    // Told what to omit, a viewer draws the real world. Hidden flyers need not hide themselves.
    const omits = (slot: number): boolean => coverOf(slot, player, world.simulation) === null;
    const whole = sceneOf(world, { player, omits });
    try {
      const difference = firstDifference(whole, sceneOf(world.seenBy(player)));
      if (difference) return `${needs}; draw it only for its view.player: ${difference}`;
    } catch (error) {
      return `${needs}: ${(error as Error).message}`;
    }
  }
  return undefined;
}

/**
 * Says which kind's secrets can be told from its flyers' ids, which everyone is sent. That is so
 * when cards are added in order, and only their places are shuffled.
 */
export function secretInIds(game: Game, options: StartOptions): string | undefined {
  const deals = Array.from({ length: SEEDS }, (_, seed) =>
    coveredFields(World.start(game, { ...options, seed })),
  );
  for (const [field, values] of deals[0] ?? []) {
    const isFixed = deals.every((deal) => deal.get(field)?.join() === values.join());
    if (isFixed && new Set(values).size > 2) {
      return `${field} is hidden, but a flyer's id gives it away; shuffle before adding them`;
    }
  }
  return undefined;
}

/** For each field that a watcher may not know of a flyer that they can see: its values, by age. */
function coveredFields({ simulation }: World): Map<string, string[]> {
  const fields = new Map<string, string[]>();
  for (const [slot, flyer] of simulation.table.flyers.entries()) {
    for (const key of Object.keys(coverOf(slot, WATCHER, simulation) ?? {})) {
      const field = `${simulation.table.kinds[slot]?.name}.${key}`;
      fields.set(field, [...(fields.get(field) ?? []), JSON.stringify(Reflect.get(flyer, key))]);
    }
  }
  return fields;
}
