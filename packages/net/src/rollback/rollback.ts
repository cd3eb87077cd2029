import { type GameEvent, type Held, Recorder, soundEvent, type World } from "@cosmic/core";
import type { Row } from "../protocol/fields.ts";
import type { InputCodec } from "./input-codec.ts";
import { Samples } from "./samples.ts";
import { SoundHistory } from "./sound-history.ts";
import { withVacantPicks } from "./vacant-seats.ts";

/** Two sounds alike and this close are one sound, which a rollback has moved. */
const SAME_SOUND_SECONDS = 0.25;

export interface RollbackOptions {
  readonly codec: InputCodec;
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
  readonly recorder: Recorder;
  readonly #options: RollbackOptions;
  readonly #sounds: SoundHistory;
  readonly #stepTimes = new Samples(31);
  readonly #cloneTimes = new Samples(7);
  #predicted: World | undefined;
  /** The input of each step by which the predicted world is ahead. */
  #guesses: Row[] = [];
  /** The furthest step that either world has reached. */
  #furthest = 0;
  #events: GameEvent[];

  constructor(world: World, options: RollbackOptions) {
    this.recorder = new Recorder(world);
    this.#options = options;
    this.#sounds = new SoundHistory(world.rate === "turns" ? 0 : SAME_SOUND_SECONDS * world.rate);
    this.#events = [...world.openingEvents];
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
    const wasForeseen = this.#guesses.shift()?.every((text, seat) => text === row[seat]) ?? false;
    if (!wasForeseen) this.dropPrediction();
    this.#options.beforeStep(recorder.world);
    const inputs = this.#decode(row, recorder.world);
    const events = this.#timed(this.#stepTimes, () => recorder.step(...inputs));
    const step = recorder.world.steps;
    for (const event of events) {
      const isNews =
        !soundEvent.is(event) || (isAudible && !wasForeseen && this.#isNew(event, step));
      if (isNews) this.#events.push(event);
    }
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
        events = world.step(...this.#decode(row, world));
      } catch {
        // A fault on guessed input may never happen. If it does, the confirmed world will throw.
        this.dropPrediction();
        return;
      }
      this.#guesses.push(row);
      for (const event of events) if (this.#isNew(event, world.steps)) this.#events.push(event);
      this.#furthest = Math.max(this.#furthest, world.steps);
    }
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

  #decode(row: Row, world: World): Held[] {
    const inputs = row.map((text) => this.#options.codec.decode(text));
    return withVacantPicks(world, row, inputs);
  }

  #timed<Result>(times: Samples, work: () => Result): Result {
    const began = this.#options.now();
    const result = work();
    times.add(this.#options.now() - began);
    return result;
  }
}
