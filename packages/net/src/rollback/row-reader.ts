import { type Game, type Held, type World, withSeat } from "@cosmic/core";
import { notesOf, type Row } from "../protocol/row.ts";
import { InputCodec } from "./input-codec.ts";
import { seatOf } from "./seats.ts";
import { withVacantPicks } from "./vacant-seats.ts";

/** Turns settled rows into a world's input. It gives the same on every peer. */
export class RowReader {
  readonly #codec: InputCodec;

  constructor(game: Game) {
    this.#codec = new InputCodec(game.controls);
  }

  inputs(world: World, row: Row): Held[] {
    const { picks, seats } = notesOf(row, world.players);
    const texts = row.slice(0, world.players);
    const held = texts.map((text) => this.#codec.decode(text));
    const inputs = withVacantPicks(world, texts, held);
    for (const [seat, , pick] of picks) {
      if (held[seat]) inputs[seat] = this.#codec.withPick(held[seat], pick);
    }
    for (const [index, seat] of seats) {
      if (inputs[index]) inputs[index] = withSeat(inputs[index], seatOf(seat));
    }
    return inputs;
  }
}
