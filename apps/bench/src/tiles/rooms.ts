import { Body, bounded, defineGame, Level, type Step, World } from "@cosmic/core";
import { arrange } from "@cosmic/core/testing";
import { asciiMap, Mover, TileMap } from "@cosmic/tiles";
import { msEach } from "../timing.ts";

const SIDE = 32;
const EACH_KIND = 20;

const map = asciiMap(
  Array.from({ length: SIDE }, (_, row) => (row % 4 ? "b..." : "bbbb").repeat(SIDE / 4)).join("\n"),
  { tileSize: 16, legend: { b: { solid: true } } },
);

class Chest extends Body {
  isOpen = false;
}

class Guard extends Mover {
  override width = 10;
  override height = 10;
  pace = 30;

  override move(step: Step): void {
    if (this.onWall) this.pace = -this.pace;
    this.vx = this.pace;
    super.move(step);
  }
}

/** Has chests, guards and some bushes that have been cut. */
class Hall extends Level {
  number = 0;

  override rememberAs(): string {
    return `hall ${this.number}`;
  }

  override start(step: Step): void {
    const tiles = step.add(new TileMap(), { map });
    for (let at = 0; at < EACH_KIND; at++) {
      const position = map.centerOf(2 + 4 * (at % 5), 2 + 4 * Math.floor(at / 5));
      step.add(new Chest(), { position });
      step.add(new Guard(), { position });
      tiles.setTile(step, map.centerOf(at, 24), null);
    }
  }
}

const castle = defineGame({
  name: "castle",
  space: bounded(map.pixelWidth, map.pixelHeight),
  kinds: { Hall, TileMap, Chest, Guard },
  resources: { map },
  start: (step) => step.enter(new Hall()),
});

/** What a world costs in its last room, when it has left some others. */
export function roomCosts(
  left: number,
): Record<"stepMs" | "cloneMs" | "hashMs" | "saveMs" | "saveBytes", number> {
  const world = World.start(castle);
  for (let number = 1; number <= left; number++) {
    arrange(world, (step) => step.enter(new Hall(), { number }));
  }
  return {
    stepMs: msEach(() => world.step()),
    cloneMs: msEach(() => world.clone()),
    hashMs: msEach(() => world.hash()),
    saveMs: msEach(() => world.save()),
    saveBytes: world.save().length,
  };
}
