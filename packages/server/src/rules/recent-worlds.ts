import { type Game, loadWorld, type World } from "@cosmic/core";
import { hashOf } from "../hash.ts";

/** Characters of saves whose worlds a thread keeps. */
const MOST_TEXT = 1_500_000;

/**
 * The worlds behind the latest saves, oldest first. Loading one again would cost more than its step.
 * They go by the saves' hashes, since keeping the texts would double the collector's work.
 */
const worlds = new Map<string, { readonly world: World; readonly length: number }>();
let length = 0;

/** The world of a save, for the caller to change. */
export function takeWorld(game: Game, save: string): World {
  return forget(hashOf(save)) ?? loadWorld(game, save);
}

export function keepWorld(save: string, world: World): void {
  const hash = hashOf(save);
  forget(hash);
  worlds.set(hash, { world, length: save.length });
  length += save.length;
  for (const oldest of worlds.keys()) {
    if (length <= MOST_TEXT) break;
    forget(oldest);
  }
}

function forget(hash: string): World | undefined {
  const kept = worlds.get(hash);
  worlds.delete(hash);
  length -= kept?.length ?? 0;
  return kept?.world;
}
