import type { World } from "@cosmic/core";
import { packSave } from "../rollback/packed-save.ts";
import type { MatchContext } from "./match.ts";

/** A save goes up slowly, since this player's input waits behind each piece. */
const PIECE = 4096;
const PIECE_EVERY = 80;

/** Sends the relay a save when it asks, for latecomers and for repairing a desync. */
export class SaveUpload {
  readonly #context: MatchContext;
  /** The most that the relay takes, while it waits for a save to be made. */
  #wanted: number | undefined;
  #isTooLarge = false;
  #step = 0;
  #unsent = "";
  #sentAt = Number.NEGATIVE_INFINITY;

  constructor(context: MatchContext) {
    this.#context = context;
  }

  request(mostBytes: number | undefined): void {
    this.#wanted = mostBytes;
    this.#unsent = "";
  }

  /** Takes a world whose hash has been reported, so that the relay can tell if it is the agreed one. */
  offer(world: World): void {
    if (this.#wanted === undefined || this.#isTooLarge) return;
    const text = packSave(world);
    this.#isTooLarge = text.length > this.#wanted;
    this.#unsent = this.#isTooLarge ? "" : text;
    this.#step = world.steps;
    this.#wanted = undefined;
  }

  poll(): void {
    const { link, number, options } = this.#context;
    if (!this.#unsent || options.now() - this.#sentAt < PIECE_EVERY) return;
    const piece = this.#unsent.slice(0, PIECE);
    this.#unsent = this.#unsent.slice(PIECE);
    this.#sentAt = options.now();
    link.send(["save", number, this.#step, this.#unsent.length, piece]);
  }
}
