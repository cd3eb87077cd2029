import type { World } from "@cosmic/core";
import type { Host } from "../host.ts";
import type { Show } from "./show.ts";

/** What is behind the start menu: the attract mode, in silence, or else the game's first picture. */
export function backdrop(host: Host, preview: World): Show {
  const setup = host.game.menu?.attract;
  if (!setup) return { world: preview, isReady: () => false, step: () => [] };
  const { show } = host.projector;
  // A choice in the menu does not begin it again.
  if (show instanceof Attract) return show;
  return new Attract(() => host.newWorld(setup));
}

class Attract implements Show {
  world: World;

  constructor(readonly begin: () => World) {
    this.world = begin();
  }

  isReady(): boolean {
    return true;
  }

  step(): [] {
    this.world.step();
    if (this.world.ending) this.world = this.begin();
    return [];
  }
}
