import type { GameEvent, Recorder, World } from "@cosmic/core";
import { GRACE_SECONDS, type Row } from "../protocol/fields.ts";
import type { Run } from "../protocol/messages.ts";
import { InputCodec } from "../rollback/input-codec.ts";
import { Rollback } from "../rollback/rollback.ts";
import type { RelayLink } from "./link.ts";
import { LocalInputs } from "./local-inputs.ts";
import { Pacing } from "./pacing.ts";
import { SettledInputs } from "./settled-inputs.ts";

/** Milliseconds of a frame that a rollback may take: half of one, at 60 a second. */
const ROLLBACK_BUDGET = 8;
/** Milliseconds of a frame that catching up may take, so that the page still answers. */
const CATCH_UP_BUDGET = 50;
/**
 * Steps are sent in batches, since a relay's work is mostly for each message, whatever its size.
 * A player's own input is not delayed by it; the others guess it for a step longer on average.
 */
const MESSAGES_A_SECOND = 20;

/** One playing of a game in a room, as one peer has it. */
export interface OnlineMatch {
  /** Counts from 1 in each room. */
  readonly number: number;
  /** The world to draw. It may be a prediction, and another object after any update. */
  readonly world: World;
  /** How far the last step of `world` should be shown to have got, from 0 to 1. */
  readonly blend: number;
  /** The world that all peers share. Take the score and the ending from this one. */
  readonly confirmed: World;
  /** Has an ordinary replay of the confirmed world. Read it; the peer steps it. */
  readonly recorder: Recorder;
  /** Seconds until the first step, or 0. */
  readonly countdown: number;
  /** Seconds between giving input and seeing it. It is 0 unless the link or the machine is slow. */
  readonly inputDelay: number;
  /** Whether this peer has finished, and the other players' hashes have been checked that far. */
  readonly isAgreed: boolean;
  /** Whether the last update's events are from before this peer arrived, as after a reload. */
  readonly isRecap: boolean;
}

export interface MatchOptions {
  readonly number: number;
  readonly world: World;
  /** When step 0 is due, by the relay's clock. */
  readonly startsAt: number;
  readonly lastStep: number;
  readonly link: RelayLink;
  now(): number;
  input(world: World, seat: number): unknown;
  beforeStep?(world: World): void;
}

/** Each frame: gives input for the steps that are due, confirms, and predicts the rest. */
export class PeerMatch implements OnlineMatch {
  readonly number: number;
  readonly settled: SettledInputs;
  blend = 1;
  countdown = 0;
  isAgreed = false;
  isRecap = false;
  /** Whether settled steps are waiting, here or at the relay, that should be past by now. */
  isBehind = false;
  readonly #options: MatchOptions;
  readonly #codec: InputCodec;
  readonly #rollback: Rollback;
  /** Steps a second. A game of turns counts as 1 where a span of time is wanted. */
  readonly #rate: number;
  /** A game of turns has no clock to keep pace with. */
  readonly #pacing: Pacing | undefined;
  readonly #local = new Map<number, LocalInputs>();
  /** What each seat is expected to do after the last settled step. */
  #expected: Row | undefined;
  /** Whether the relay has yet to send the steps that it settled before this connection. */
  #hasHistory = true;
  /** How many steps had been settled when this peer arrived, once it has them all. */
  #arrivedAt = Number.POSITIVE_INFINITY;
  #target = 0;

  constructor(options: MatchOptions) {
    const { world, now } = options;
    this.number = options.number;
    this.settled = new SettledInputs(world.players);
    this.#options = options;
    this.#codec = new InputCodec(world.game.controls);
    this.#rate = world.rate === "turns" ? 1 : world.rate;
    this.#pacing = world.rate === "turns" ? undefined : new Pacing(world.rate);
    const beforeStep = (stepping: World): void => {
      if (stepping.steps + 1 === this.#target) options.beforeStep?.(stepping);
    };
    this.#rollback = new Rollback(world, { codec: this.#codec, now, beforeStep });
    this.#report();
  }

  get world(): World {
    return this.#rollback.world;
  }

  get recorder(): Recorder {
    return this.#rollback.recorder;
  }

  get confirmed(): World {
    return this.recorder.world;
  }

  get inputDelay(): number {
    return (this.#pacing?.delay ?? 0) / this.#rate;
  }

  get isFinished(): boolean {
    return !!this.confirmed.ending || this.confirmed.steps >= this.#options.lastStep;
  }

  /** Whether the confirmed world has steps to take, with no more word from the relay. */
  get hasStepsInHand(): boolean {
    return !this.isFinished && this.confirmed.steps < this.settled.steps;
  }

  /** @param isLatest False for a page of history, with more to follow. */
  settle(from: number, runs: readonly Run[], isLatest: boolean): void {
    if (!this.#hasHistory) this.#pacing?.noteLag(this.#clock() - from);
    this.#hasHistory = !isLatest;
    this.settled.add(from, runs);
    if (isLatest) this.#arrivedAt = Math.min(this.#arrivedAt, this.settled.steps);
    this.#expected = undefined;
  }

  /** The link is back. Whatever was on its way when it was cut may have been lost. */
  resume(): void {
    this.#hasHistory = true;
    const from = this.settled.steps;
    for (const inputs of this.#local.values()) inputs.resendFrom(from);
    if (this.isFinished) this.#report();
  }

  update(seats: readonly number[]): GameEvent[] {
    this.isRecap = this.confirmed.steps < this.#arrivedAt;
    if (!this.isFinished) {
      if (this.#pacing) this.#keepTime(this.#pacing, seats);
      else this.#takeTurns(seats);
    }
    // Until the relay's first page, it is not known whether the opening events are news.
    const isPlaced = this.settled.steps > 0 || this.#arrivedAt === 0;
    return isPlaced ? this.#rollback.takeEvents() : [];
  }

  #keepTime(pacing: Pacing, seats: readonly number[]): void {
    const { lastStep, link } = this.#options;
    const clock = this.#clock();
    this.countdown = Number.isFinite(clock) ? Math.max(0, -clock / this.#rate) : 0;
    if (clock < 0 && this.settled.steps === 0) return;

    if (!this.isBehind) this.#giveInput(seats, Math.min(Math.ceil(clock), lastStep));
    // A watcher has no input to be delayed, so it stays behind the settled steps and never guesses.
    const affordable = seats.length > 0 ? this.#rollback.stepsWithin(ROLLBACK_BUDGET) : 0;
    const position = link.failure
      ? this.settled.steps
      : pacing.position(Math.max(0, clock), this.settled.steps, affordable, link.roundTrip / 1000);
    this.#target = Math.min(Math.max(Math.ceil(position), this.#target), lastStep);
    this.#confirm();
    if (this.isBehind || this.isFinished) this.#rollback.dropPrediction();
    else this.#rollback.predict(this.#target, (step) => this.#guess(step));
    this.blend = this.isFinished ? 1 : Math.max(0, Math.min(1, position + 1 - this.world.steps));
  }

  #giveInput(seats: readonly number[], due: number): void {
    const batch = Math.ceil(this.#rate / MESSAGES_A_SECOND);
    const tooLate = due - Math.ceil(GRACE_SECONDS * this.#rate);
    for (const seat of seats) {
      const inputs = this.#inputsOf(seat);
      inputs.dropBefore(inputs.next < tooLate ? tooLate : Math.min(this.confirmed.steps, tooLate));
      while (inputs.next < due)
        inputs.add(this.#codec.encode(this.#options.input(this.world, seat)));
      this.#send(seat, due === this.#options.lastStep ? due : due - (due % batch));
    }
  }

  #takeTurns(seats: readonly number[]): void {
    this.#target = Math.min(this.settled.steps, this.#options.lastStep);
    this.#confirm();
    if (this.isBehind || this.isFinished || this.#hasHistory) return;
    const { world } = this;
    for (const seat of seats) {
      const inputs = this.#inputsOf(seat);
      inputs.dropBefore(world.steps);
      const input = inputs.next > world.steps ? undefined : this.#options.input(world, seat);
      if (input !== undefined) inputs.add(this.#codec.encode(input));
      this.#send(seat, inputs.next);
    }
  }

  #confirm(): void {
    const { confirmed, settled } = this;
    const { now } = this.#options;
    const second = Math.ceil(this.#rate);
    const deadline = now() + CATCH_UP_BUDGET;
    const hasDueStep = (): boolean => this.hasStepsInHand && confirmed.steps < this.#target;
    // One update's events are all old or all new.
    const last = this.isRecap ? this.#arrivedAt : Number.POSITIVE_INFINITY;
    while (hasDueStep() && confirmed.steps < last && now() < deadline) {
      const isRecent = settled.steps - confirmed.steps <= second + (this.#pacing?.delay ?? 0);
      this.#rollback.confirm(settled.take() as Row, isRecent);
      const isHashDue = isRecent && confirmed.steps % second === 0;
      if (isHashDue || this.isFinished) this.#report();
    }
    this.isBehind = hasDueStep();
  }

  #guess(step: number): Row {
    this.#expected ??= this.settled.latest.map((text) => this.#codec.predictAfter(text));
    return this.#expected.map((text, seat) => this.#local.get(seat)?.at(step) ?? text);
  }

  /** Only the confirmed world is ever hashed, since predictions are meant to differ. */
  #report(): void {
    const { confirmed } = this;
    const type = this.isFinished ? "finish" : "hash";
    this.#options.link.send([type, this.number, confirmed.steps, confirmed.hash()]);
  }

  #send(seat: number, before: number): void {
    const unsent = this.#inputsOf(seat).takeUnsent(before);
    if (unsent) this.#options.link.send(["input", this.number, seat, ...unsent]);
  }

  #inputsOf(seat: number): LocalInputs {
    const inputs = this.#local.get(seat) ?? new LocalInputs();
    this.#local.set(seat, inputs);
    return inputs;
  }

  /** The time since the match began, in steps. */
  #clock(): number {
    const { link, now, startsAt } = this.#options;
    return ((link.clock.read(now()) - startsAt) * this.#rate) / 1000;
  }
}
