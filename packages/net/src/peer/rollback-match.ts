import type { GameEvent, Recorder, World } from "@cosmic/core";
import { isFor } from "@cosmic/core/internal";
import type { MatchNews, Run } from "../protocol/messages.ts";
import type { Row } from "../protocol/row.ts";
import { deciders, neededOf } from "../rollback/deciders.ts";
import { unpackSave } from "../rollback/packed-save.ts";
import { Rollback } from "../rollback/rollback.ts";
import type { MatchContext, PeerMatch } from "./match.ts";
import { OwnSeats } from "./own-seats.ts";
import { Pacing } from "./pacing.ts";
import { SaveUpload } from "./save-upload.ts";
import { SettledInputs } from "./settled-inputs.ts";
import { startWorld } from "./terms.ts";

/** Milliseconds of a frame that a rollback may take: half of one, at 60 a second. */
const ROLLBACK_BUDGET = 8;
/** Milliseconds of a frame that catching up may take, so that the page still answers. */
const CATCH_UP_BUDGET = 50;
/** If catching up would take more milliseconds than this in all, a save is asked for. */
const LONGEST_CATCH_UP = 1000;
/** After so long with no word from the relay, input would be for a future that may never come. */
const BLIND_SECONDS = 5;

/** Each frame: gives input for the steps that are due, confirms, and predicts the rest. */
export class RollbackMatch implements PeerMatch {
  readonly number: number;
  blend = 1;
  countdown = 0;
  isAgreed = false;
  isRecap = false;
  isBehind = false;
  readonly #context: MatchContext;
  readonly #rollback: Rollback;
  readonly #own: OwnSeats;
  readonly #upload: SaveUpload;
  readonly #lastStep: number;
  /** Steps a second. A game of turns counts as 1 where a span of time is wanted. */
  readonly #rate: number;
  /** A game of turns has no clock to keep pace with. */
  readonly #pacing: Pacing | undefined;
  #settled: SettledInputs;
  /** When step 0 is due, and when this turn's time is up, by the relay's clock. */
  #startsAt: number;
  #deadline: number | undefined;
  /** Whether the relay has yet to send the steps that it settled before this connection. */
  #hasHistory = true;
  /** How many steps had been settled when this peer arrived, once it has them all. */
  #arrivedAt = Number.POSITIVE_INFINITY;
  #target = 0;
  #hashedAt = 0;
  #turn: { readonly step: number; readonly deciders: number[] } | undefined;
  /** The pieces of a save that have come so far. */
  #download = "";

  constructor(context: MatchContext, start: Extract<MatchNews, { 0: "start" }>) {
    const { game, terms, options } = context;
    const [, number, seed, startsAt, seats] = start;
    this.number = number;
    this.#context = context;
    this.#startsAt = startsAt;
    this.#lastStep = options.steps ?? Number.POSITIVE_INFINITY;
    this.#settled = new SettledInputs(terms.seats);
    this.#own = new OwnSeats(context);
    this.#upload = new SaveUpload(context);
    this.#rate = terms.rate === "turns" ? 1 : terms.rate;
    this.#pacing = terms.rate === "turns" ? undefined : new Pacing(terms.rate);
    this.#rollback = new Rollback(startWorld(game, terms, seed, seats), {
      now: () => options.now(),
      isForMe: (event) => {
        // A watcher may follow anyone.
        const player = context.player();
        return player === undefined || isFor(event, player);
      },
      beforeStep: (world) => {
        if (world.steps + 1 === this.#target) options.beforeStep?.(world);
      },
    });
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

  get received(): number {
    return this.#settled.steps;
  }

  get inputDelay(): number {
    return (this.#pacing?.delay ?? 0) / this.#rate;
  }

  get isFinished(): boolean {
    return !!this.confirmed.ending || this.confirmed.steps >= this.#lastStep;
  }

  get hasStepsInHand(): boolean {
    return !this.isFinished && this.confirmed.steps < this.#settled.steps;
  }

  get waitingFor(): readonly number[] {
    const { step, deciders = [] } = this.#turn ?? {};
    if (step !== this.confirmed.steps) return [];
    return deciders.filter((seat) => !this.#own.hasGiven(seat, step));
  }

  get turnSecondsLeft(): number | undefined {
    if (this.#deadline === undefined || this.isFinished) return undefined;
    const left = (this.#deadline - this.#relayTime()) / 1000;
    return Math.max(0, Math.min(left, this.#context.terms.turnSeconds));
  }

  handle(news: MatchNews): void {
    if (news[0] === "start") this.#rejoin(news[3]);
    else if (news[0] === "agreed") this.isAgreed = true;
    else if (news[0] === "deadline") this.#deadline = news[1];
    else if (news[0] === "restore") this.#restore(news[1], news[2], news[3]);
    else if (news[0] === "upload") this.#upload.request(news[1]);
    else if (news[0] === "settled" || news[0] === "history") {
      this.#settle(news[1], news[2], news[0] === "settled");
    }
  }

  resume(): void {
    this.#hasHistory = true;
    this.#download = "";
    this.#upload.request(undefined);
  }

  poll(): void {
    if (this.#hashedAt === this.confirmed.steps) this.#upload.offer(this.confirmed);
    this.#upload.poll();
  }

  update(seats: readonly number[]): GameEvent[] {
    this.isRecap = this.confirmed.steps < this.#arrivedAt;
    this.#own.keep(seats);
    if (!this.isFinished) {
      if (this.#pacing) this.#keepTime(this.#pacing, seats.length > 0);
      else this.#takeTurns();
    }
    // Until the relay's first page, it is not known whether the opening events are news.
    const isPlaced = this.#settled.steps > 0 || this.#arrivedAt === 0;
    return isPlaced ? this.#rollback.takeEvents() : [];
  }

  /** The link is back, or the relay has started its clock again after everybody was away. */
  #rejoin(startsAt: number): void {
    this.#own.resendFrom(this.#settled.steps, !!this.#pacing && startsAt !== this.#startsAt);
    this.#startsAt = startsAt;
    this.#turn = undefined;
    if (this.isFinished) this.#report();
  }

  /** @param isLatest False for a page of history, with more to follow. */
  #settle(from: number, runs: readonly Run[], isLatest: boolean): void {
    if (!this.#hasHistory) this.#pacing?.noteLag(this.#clock() - from);
    this.#hasHistory = !isLatest;
    this.#own.noteSettled(this.#settled.add(from, runs));
    if (isLatest) this.#arrivedAt = Math.min(this.#arrivedAt, this.#settled.steps);
    else this.#context.link.send(["more", this.number]);
  }

  #restore(step: number, left: number, piece: string): void {
    const { game, terms, link } = this.#context;
    this.#download += piece;
    if (left > 0) {
      link.send(["more", this.number]);
      return;
    }
    let hash = "";
    try {
      const world = unpackSave(game, this.#download);
      hash = world.hash();
      this.#rollback.restore(world);
      this.#settled = new SettledInputs(terms.seats, step);
      this.#own.skipTo(step);
      this.#hasHistory = true;
      this.#hashedAt = -1;
      this.#turn = undefined;
    } catch {
      // With no hash to match, the relay asks another player for a save.
    }
    this.#download = "";
    link.send(["restored", this.number, hash]);
    if (this.isFinished) this.#report();
  }

  #keepTime(pacing: Pacing, isPlayer: boolean): void {
    const [{ link }, settled, lastStep] = [this.#context, this.#settled, this.#lastStep];
    const clock = this.#clock();
    this.countdown = Number.isFinite(clock) ? Math.max(0, -clock / this.#rate) : 0;
    if (clock < 0 && settled.steps === 0) return;

    const due = Math.min(Math.ceil(clock), lastStep);
    const isBlind = due > settled.steps + BLIND_SECONDS * this.#rate;
    if (!this.isBehind && !isBlind) {
      this.#own.giveUntil(due, this.world, this.confirmed.steps, this.#rate);
    }
    // A watcher has no input to be delayed, so it stays behind the settled steps and never guesses.
    const affordable = isPlayer ? this.#rollback.stepsWithin(ROLLBACK_BUDGET) : 0;
    const position = link.failure
      ? settled.steps
      : pacing.position(Math.max(0, clock), settled.steps, affordable, link.roundTrip / 1000);
    this.#target = Math.min(Math.max(Math.ceil(position), this.#target), lastStep);
    this.#confirm();
    if (this.isBehind || this.isFinished) this.#rollback.dropPrediction();
    else this.#rollback.predict(this.#target, (step) => this.#own.guess(step, settled));
    this.#rollback.show();
    this.blend = this.isFinished ? 1 : Math.max(0, Math.min(1, position + 1 - this.world.steps));
  }

  #takeTurns(): void {
    this.#target = Math.min(this.#settled.steps, this.#lastStep);
    this.#confirm();
    if (this.isBehind || this.isFinished || this.#hasHistory) return;
    const { world } = this;
    if (this.#turn?.step !== world.steps) {
      const [step, seats] = [world.steps, deciders(world)];
      this.#turn = { step, deciders: seats };
      this.#context.link.send(["deciders", this.number, step, seats, neededOf(world, seats)]);
    }
    this.#own.giveTurn(world, this.#turn.deciders);
  }

  #confirm(): void {
    const [{ confirmed }, settled, { options, link }] = [this, this.#settled, this.#context];
    const second = Math.ceil(this.#rate);
    const deadline = options.now() + CATCH_UP_BUDGET;
    const hasDueStep = (): boolean => this.hasStepsInHand && confirmed.steps < this.#target;
    // One update's events are all old or all new.
    const last = this.isRecap ? this.#arrivedAt : Number.POSITIVE_INFINITY;
    while (hasDueStep() && confirmed.steps < last && options.now() < deadline) {
      const isRecent = settled.steps - confirmed.steps <= second + (this.#pacing?.delay ?? 0);
      this.#rollback.confirm(settled.take() as Row, isRecent);
      const isHashDue = isRecent && confirmed.steps % second === 0;
      if (isHashDue || this.isFinished) this.#report();
    }
    const wasBehind = this.isBehind;
    this.isBehind = hasDueStep();
    if (!this.isBehind || wasBehind) return;
    const isFarBehind =
      settled.steps - confirmed.steps > this.#rollback.stepsWithin(LONGEST_CATCH_UP);
    if (isFarBehind) link.send(["skip", this.number, confirmed.steps]);
  }

  /** Only the confirmed world is ever hashed, since predictions are meant to differ. */
  #report(): void {
    const [{ confirmed, number }, { link }] = [this, this.#context];
    const [step, hash] = [confirmed.steps, confirmed.hash()];
    if (this.isFinished) link.send(["finish", number, step, hash, !!confirmed.ending]);
    else link.send(["hash", number, step, hash]);
    this.#hashedAt = step;
    this.#upload.offer(confirmed);
  }

  #relayTime(): number {
    const { link, options } = this.#context;
    return link.clock.read(options.now());
  }

  /** The time since the match began, in steps. */
  #clock(): number {
    return ((this.#relayTime() - this.#startsAt) * this.#rate) / 1000;
  }
}
