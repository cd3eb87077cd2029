import type { World } from "@cosmic/core";
import { isWild, SUITS, suitOf } from "./cards.ts";
import { Hand } from "./flyers.ts";

/** Plays from its longest suit, and keeps its eights for last. It reads only its own hand. */
export function autopilot(world: World, player: number): { pick?: string } {
  const cards = world.every(Hand).find((hand) => hand.player === player)?.cards ?? [];
  const worth = (id: string): number => {
    if (!SUITS.includes(suitOf(id))) return -1;
    return isWild(id) ? 0 : 1 + cards.filter((card) => suitOf(card) === suitOf(id)).length;
  };
  const [best] = world.choices(player).sort((one, other) => worth(other.id) - worth(one.id));
  return best ? { pick: best.id } : {};
}
