import type { GameEvent, World } from "@cosmic/core";
import type { Activity } from "./activity.ts";

/** What is behind the title: a game that nobody plays, or a game's first picture. */
export class Attract implements Activity {
  readonly mode = "attract";

  constructor(
    readonly world: World,
    readonly isMoving: boolean,
  ) {}

  isReady(): boolean {
    return this.isMoving && !this.world.ending;
  }

  step(): GameEvent[] {
    return this.world.step();
  }

  close(): void {}
}
