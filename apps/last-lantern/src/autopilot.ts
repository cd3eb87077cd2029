import { type Input, nearest, vector, type World, within } from "@cosmic/core";
import { Camp } from "./camp.ts";
import type { controls } from "./controls.ts";
import { Enemy } from "./enemy.ts";
import { Ember } from "./hearth.ts";
import { Keeper } from "./keeper.ts";

const FAVOURITES = "begin fan wisp heat pierce haste flare magnet heart boots".split(" ");

/** Backs away from enemies, the nearest most of all, and otherwise goes for embers. */
export function autopilot(world: World, player: number): Input<typeof controls> {
  // The first keeper has the shop, and so says when the night begins.
  if (player > 0 && world.first(Camp)) return {};
  const offered = world.choices(player).map(({ id }) => id);
  if (offered.length > 0) return { pick: FAVOURITES.find((id) => offered.includes(id)) ?? null };
  const keeper = world.every(Keeper)[player];
  const [enemy, ember] = keeper
    ? [nearest(world, Enemy, keeper), nearest(world, Ember, keeper)]
    : [];
  if (!keeper || !enemy) return {};
  let urge = ember ? world.space.offset(keeper, ember).withLength(1) : vector(0, 0);
  for (const threat of within(world, Enemy, keeper, 50)) {
    const away = world.space.offset(threat, keeper);
    const gap = Math.max(away.length - threat.radius, 1);
    urge = urge.plus(away.withLength(600 / (gap * gap)));
  }
  return { walk: urge.withLength(1), aim: world.space.offset(keeper, enemy).withLength(1) };
}
