import { type GameEvent, Recorder, soundEvent, type World } from "@cosmic/core";
import { Retouch } from "@cosmic/core/internal";
import type { Row } from "../protocol/row.ts";
import { RowReader } from "./row-reader.ts";
import { Samples } from "./samples.ts";
import { SoundHistory } from "./sound-history.ts";

/** Two sounds alike and this close are one sound, which a rollback has moved. */
const SAME_SOUND_SECONDS = 0.25;

export interface RollbackOptions {
  /** Whether an event is for this peer's player, or for everyone. */
  isForMe(event: GameEvent): boolean;
  /** Milliseconds, for measuring what a rollback costs. */
  now(): number;
  /** Called before every step of either world. */
  beforeStep(world: World): void;
}

/**
 * Two worlds. The confirmed one steps only on settled input. The predicted one is its clone,
 * stepped ahead on guesses, and is kept for as long as those prove right.
 *
 * Sounds come from whichever world gets to a step first, so that a shot is heard as it is fired.
 * Other events cannot be taken back, so they come from the confirmed world alone.
 */
export class Rollback {
  recorder: Recorder;
  readonly #options: RollbackOptions;
  readonly #reader: RowReader;
  readonly #retouch = new Retouch();
  readonly #sounds: SoundHistory;
  readonly #stepTimes = new Samples(31);
  readonly #cloneTimes = new Samples(7);
  #predicted: World | undefined;
  /** The input of each step by which the predicted world is ahead. */
  #guesses: Row[] = [];
  /** The furthest step that either world has reached. */
  #furthest = 0;
  /** The furthest step whose events have been given. It is ahead only after a restore. */
  #told = 0;
  /** The world that was last drawn, until the one that replaces it has got as far. */
  #discarded: World | undefined;
  #events: GameEvent[];

  constructor(world: World, options: RollbackOptions) {
    this.recorder = new Recorder(world);
    this.#options = options;
    this.#reader = new RowReader(world.game);
    this.#sounds = new SoundHistory(world.rate === "turns" ? 0 : SAME_SOUND_SECONDS * world.rate);
    this.#events = world.openingEvents.filter(options.isForMe);
  }

  /** The world to draw. */
  get world(): World {
    return this.#predicted ?? this.recorder.world;
  }

  /** How many steps can be rolled back and run again in so many milliseconds. */
  stepsWithin(milliseconds: number): number {
    const left = milliseconds - this.#cloneTimes.quantile(0.5);
    return left > 0 ? left / this.#stepTimes.quantile(0.5) : 0;
  }

  /**
   * Steps the confirmed world.
   * @param isAudible False for a step so long past that its sounds would mean nothing.
   */
  confirm(row: Row, isAudible: boolean): void {
    const { recorder } = this;
    const guess = this.#guesses.shift();
    const wasForeseen = guess?.length === row.length && guess.every((text, at) => text === row[at]);
    if (!wasForeseen) {
      if (this.#predicted) this.#retouch.rollBack(recorder.world);
      this.#discarded ??= this.#predicted;
      this.dropPrediction();
    }
    this.#options.beforeStep(recorder.world);
    const inputs = this.#reader.inputs(recorder.world, row);
    const events = this.#timed(this.#stepTimes, () => recorder.step(...inputs));
    const step = recorder.world.steps;
    if (isAudible) this.#noteStep(recorder.world);
    for (const event of step > this.#told ? events.filter(this.#options.isForMe) : []) {
      const isNews =
        !soundEvent.is(event) || (isAudible && !wasForeseen && this.#isNew(event, step));
      if (isNews) this.#events.push(event);
    }
    this.#told = Math.max(this.#told, step);
    this.#sounds.confirm(step);
    this.#furthest = Math.max(this.#furthest, step);
    if (this.#guesses.length === 0) this.dropPrediction();
  }

  /** Steps the predicted world as far as `target`, cloning it first if there is none. */
  predict(target: number, guess: (step: number) => Row): void {
    while (this.world.steps < target && !this.world.ending) {
      this.#predicted ??= this.#timed(this.#cloneTimes, () => this.recorder.world.clone());
      const world = this.#predicted;
      const row = guess(world.steps);
      this.#options.beforeStep(world);
      let events: GameEvent[];
      try {
        events = world.step(...this.#reader.inputs(world, row)).filter(this.#options.isForMe);
      } catch {
        // A fault on guessed input may never happen. If it does, the confirmed world will throw.
        this.dropPrediction();
        return;
      }
      this.#guesses.push(row);
      this.#noteStep(world);
      for (const event of events) if (this.#isNew(event, world.steps)) this.#events.push(event);
      this.#furthest = Math.max(this.#furthest, world.steps);
    }
  }

  /** Ends a frame's steps. The world is then drawn with its corrections smoothed. */
  show(): void {
    this.#discarded = undefined;
    this.#retouch.show(this.world);
  }

  /** Puts another peer's world in place of the confirmed one. The replay begins again from it. */
  restore(world: World): void {
    this.recorder = new Recorder(world);
    this.dropPrediction();
  }

  dropPrediction(): void {
    this.#predicted = undefined;
    this.#guesses = [];
    this.#sounds.rollBack();
  }

  /** What has happened since this was last called. */
  takeEvents(): GameEvent[] {
    return this.#events.splice(0);
  }

  /** Whether an event is a sound yet to be heard. A loop is played anew by every fresh step. */
  #isNew(event: GameEvent, step: number): boolean {
    if (!soundEvent.is(event)) return false;
    return event.sound.loop ? step > this.#furthest : this.#sounds.add(step, event.sound);
  }

  #noteStep(world: World): void {
    this.#retouch.witness(world);
    if (this.#discarded?.steps !== world.steps) return;
    this.#retouch.correct(this.#discarded, world);
    this.#discarded = undefined;
  }

  #timed<Result>(times: Samples, work: () => Result): Result {
    const began = this.#options.now();
    const result = work();
    times.add(this.#options.now() - began);
    return result;
  }
}
