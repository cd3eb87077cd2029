import { type Game, loadWorld, type World } from "@cosmic/core";

/** Characters of saves whose worlds a thread keeps. */
const MOST_TEXT = 1_500_000;

/** The worlds behind the latest saves, oldest first. Loading one again would cost more than its step. */
const worlds = new Map<string, World>();
let length = 0;

/** The world of a save, for the caller to change. */
export function takeWorld(game: Game, save: string): World {
  const world = worlds.get(save);
  if (!world) return loadWorld(game, save);
  forget(save);
  return world;
}

export function keepWorld(save: string, world: World): void {
  forget(save);
  worlds.set(save, world);
  length += save.length;
  for (const oldest of worlds.keys()) {
    if (length <= MOST_TEXT) break;
    forget(oldest);
  }
}

function forget(save: string): void {
  if (worlds.delete(save)) length -= save.length;
}
