import type { World } from "@cosmic/core";
import { GRACE_SECONDS } from "../protocol/fields.ts";
import { type Notes, type Row, rowOf } from "../protocol/row.ts";
import { InputCodec } from "../rollback/input-codec.ts";
import { LocalInputs } from "./local-inputs.ts";
import type { MatchContext } from "./match.ts";
import type { SettledInputs } from "./settled-inputs.ts";

/**
 * Steps are sent in batches, since a relay's work is mostly for each message, whatever its size.
 * A player's own input is not delayed by it; the others guess it for a step longer on average.
 */
const MESSAGES_A_SECOND = 20;

/** The seats whose input this peer gives: asks for it, sends it, and puts it in guessed rows. */
export class OwnSeats {
  readonly #context: MatchContext;
  readonly #codec: InputCodec;
  readonly #seats = new Map<number, LocalInputs>();
  /** What each seat is expected to do after the last settled step. */
  #expected: { readonly after: Row; readonly row: Row } | undefined;

  constructor(context: MatchContext) {
    this.#context = context;
    this.#codec = new InputCodec(context.game.controls);
  }

  /** Seats change hands in mid-match, as when a latecomer takes over a bot. */
  keep(seats: readonly number[]): void {
    for (const seat of this.#seats.keys()) if (!seats.includes(seat)) this.#seats.delete(seat);
    for (const seat of seats) if (!this.#seats.has(seat)) this.#seats.set(seat, new LocalInputs());
  }

  hasGiven(seat: number, step: number): boolean {
    return (this.#seats.get(seat)?.next ?? 0) > step;
  }

  /** In real time: gives input for every step before `due` that the relay could still take. */
  giveUntil(due: number, world: World, confirmedSteps: number, rate: number): void {
    const { options } = this.#context;
    const batch = Math.ceil(rate / MESSAGES_A_SECOND);
    const tooLate = due - Math.ceil(GRACE_SECONDS * rate);
    for (const [seat, inputs] of this.#seats) {
      inputs.dropBefore(inputs.next < tooLate ? tooLate : Math.min(confirmedSteps, tooLate));
      while (inputs.next < due) inputs.add(this.#codec.split(options.input(world, seat)));
      this.#send(seat, inputs, due === options.steps ? due : due - (due % batch));
    }
  }

  /** In a game of turns: asks the seats that have to decide, and passes for the rest. */
  giveTurn(world: World, deciders: readonly number[]): void {
    for (const [seat, inputs] of this.#seats) {
      inputs.dropBefore(world.steps);
      inputs.dropPicks(world.steps - 1);
      if (inputs.next <= world.steps) {
        const passes = deciders.length > 0 && !deciders.includes(seat);
        const input = passes ? {} : this.#context.options.input(world, seat);
        if (input !== undefined) inputs.add(this.#codec.split(input));
      }
      this.#send(seat, inputs, inputs.next);
    }
  }

  /** The row that a step is expected to have. The others hold what they last held. */
  guess(step: number, settled: SettledInputs): Row {
    const after = settled.latest;
    if (this.#expected?.after !== after) {
      this.#expected = { after, row: after.map((text) => this.#codec.predictAfter(text)) };
    }
    const picks: [number, number, string][] = [];
    const held = this.#expected.row.map((text, seat) => {
      const inputs = this.#seats.get(seat);
      const pick = inputs?.pickAt(step, settled.steps);
      if (pick) picks.push([seat, pick.step, pick.text]);
      return inputs?.at(step) ?? text;
    });
    return rowOf(held, { picks, seats: [] });
  }

  noteSettled(picks: Notes["picks"]): void {
    for (const [seat, step] of picks) this.#seats.get(seat)?.dropPicks(step);
  }

  /** The steps before this one were skipped, so their picks will not be seen to settle. */
  skipTo(step: number): void {
    for (const inputs of this.#seats.values()) inputs.dropPicks(step - 1);
  }

  /** The link is back. Whatever was on its way when it was cut may have been lost. */
  resendFrom(step: number, hasClockMoved: boolean): void {
    for (const [seat, inputs] of this.#seats) {
      if (hasClockMoved) inputs.dropHeld();
      inputs.resendFrom(step);
      this.#send(seat, inputs, 0);
    }
  }

  #send(seat: number, inputs: LocalInputs, before: number): void {
    const { link, number } = this.#context;
    for (const { step, text } of inputs.takeUnsentPicks()) {
      link.send(["pick", number, seat, step, text]);
    }
    const unsent = inputs.takeUnsent(before);
    if (unsent) link.send(["input", number, seat, ...unsent]);
  }
}
