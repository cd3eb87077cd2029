import { type Game, World } from "@cosmic/core";
import type { Shelf } from "@cosmic/state/browser";
import * as v from "valibot";
import { messageOf } from "../page/dom.ts";
import type { Play, Seats } from "../shows/play.ts";
import type { Memory } from "./memory.ts";

/** A game that was left unfinished. */
export interface Unfinished {
  readonly world: World;
  readonly seats: Seats;
  readonly isRanked: boolean;
}

/** The game to continue after a reload. One that cannot be read is kept until it is discarded. */
export class SavedGame {
  /** Why the stored game cannot be read, if so. */
  fault: string | undefined;
  #keptAt: [World, number] | undefined;
  #reported = "";

  constructor(
    readonly game: Game,
    readonly shelf: Shelf,
    readonly memory: Memory,
  ) {}

  get text(): string | undefined {
    return this.shelf.read("save");
  }

  load(): Unfinished | undefined {
    const { text } = this;
    this.fault = undefined;
    if (text === undefined) return undefined;
    try {
      const world = World.load(this.game, text);
      const schema = v.object({ seats: v.array(v.string()), isRanked: v.boolean() });
      const seating = this.memory.read("seating", schema);
      return { world, seats: [], isRanked: false, ...seating };
    } catch (error) {
      this.fault = messageOf(error);
      return undefined;
    }
  }

  /** Stores a game in play, or forgets it once it has ended. */
  keep({ world, seats, isRanked }: Play): void {
    const isKept = this.#keptAt?.[0] === world && this.#keptAt[1] === world.steps;
    if (this.fault || world.failure || isKept) return;
    this.#keptAt = [world, world.steps];
    try {
      this.shelf.write("save", world.ending ? undefined : world.save());
      this.memory.write("seating", { seats, isRanked });
    } catch (error) {
      const message = `The game cannot be saved: ${messageOf(error)}`;
      if (message !== this.#reported) this.memory.report(message);
      this.#reported = message;
    }
  }

  discard(): void {
    this.shelf.write("save", undefined);
    this.fault = undefined;
  }
}
