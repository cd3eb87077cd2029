import { type Controls, type Held, type Input, steadyInput } from "@cosmic/core";
import { readInput } from "@cosmic/core/internal";
import type { Move, RefereeNews } from "../protocol/refereed.ts";

/** A peer's moves for a referee. Each is kept until the referee says that it is stored. */
export class Outbox {
  readonly #controls: Controls;
  readonly #send: (move: Move) => void;
  #unstored: Move[] = [];
  /** For each seat: the last step that it was asked about, and what the referee takes it to hold. */
  readonly #answered = new Map<number, number>();
  readonly #holding = new Map<number, string>();

  constructor(controls: Controls, send: (move: Move) => void) {
    this.#controls = controls;
    this.#send = send;
  }

  hasAnswered(seat: number, step: number): boolean {
    return (this.#answered.get(seat) ?? -1) >= step;
  }

  add(seat: number, step: number, input: Input | undefined): void {
    const move = { seat, step, input: JSON.stringify(this.#read(input)) };
    this.#answered.set(seat, step);
    this.#unstored.push(move);
    this.#send(move);
  }

  /** In real time, a referee repeats what a seat held before, so only a change is sent. */
  hold(seat: number, step: number, input: Input | undefined): void {
    const held = this.#read(input);
    if (JSON.stringify(held) !== this.#holding.get(seat)) this.add(seat, step, held);
    this.#answered.set(seat, step);
    this.#holding.set(seat, JSON.stringify(steadyInput(this.#controls, held)));
  }

  settle({ answered }: RefereeNews): void {
    this.#unstored = this.#unstored.filter(({ seat, step }) => step > (answered[seat] ?? step));
  }

  /** After a cut, in which the referee has also put the seats at rest. */
  resend(): void {
    this.#holding.clear();
    for (const move of this.#unstored) this.#send(move);
  }

  /** Input that does not fit the controls is at rest. */
  #read(input: Input | undefined): Held {
    try {
      return readInput(this.#controls, input);
    } catch {
      return readInput(this.#controls, undefined);
    }
  }
}
