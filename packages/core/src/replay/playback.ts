import { clamp } from "@cosmic/math";
import { type Replay, readReplay, StateError } from "@cosmic/state";
import type { Game } from "../game/game.ts";
import type { Controls, Held, Input } from "../input/controls.ts";
import type { GameEvent } from "../world/events.ts";
import { loadWorld, startFrom } from "../world/load.ts";
import type { World } from "../world/world.ts";
import { expandRun } from "./expand-run.ts";
import { runOf } from "./input-runs.ts";
import { Recorder } from "./recorder.ts";

/** Clones kept for seeking: ten seconds apart at 60 a second, or further in a long replay. */
const BOOKMARK_EVERY = 600;
const MOST_BOOKMARKS = 200;

/** A place in the input: a run, and how many of its steps have been taken. */
interface Cursor {
  run: number;
  taken: number;
}

/**
 * Plays a replay, checking its hashes as it goes.
 * @example
 * const playback = new Playback(rocks, text);
 * playback.seek(playback.lastStep);
 * playback.world.score();
 */
export class Playback<C extends Controls = Controls, Setup extends object = object> {
  /** The world's `steps` where the replay begins. */
  readonly firstStep: number;
  /** The world's `steps` where the replay ends. */
  readonly lastStep: number;
  readonly #replay: Replay;
  readonly #hashes: Map<number, string>;
  readonly #bookmarks: { world: World<C, Setup>; cursor: Cursor }[] = [];
  readonly #spacing: number;
  #world: World<C, Setup>;
  #cursor: Cursor = { run: 0, taken: 0 };
  #cloneRefusal: StateError | undefined;
  #held: Held[] | undefined;

  /**
   * @param replay The text of a replay file, or a recorder's `replay()`.
   * @throws {@link StateError} with the place and the cause.
   */
  constructor(game: Game<C, Setup>, replay: string | Replay) {
    this.#replay = typeof replay === "string" ? readReplay(game, replay) : replay;
    const { start, inputs, hashes } = this.#replay;
    this.#world = "steps" in start ? loadWorld(game, start) : startFrom(game, start);
    // Bad input is refused now, and not minutes into watching.
    for (let run = 0; run < inputs.length; run++) expandRun(this.#replay, run, this.#world);
    this.firstStep = this.#world.steps;
    this.lastStep = inputs.reduce((total, [steps]) => total + steps, this.firstStep);
    const stray = hashes.findIndex(([step]) => step < this.firstStep || step > this.lastStep);
    if (stray >= 0) {
      throw new StateError(
        `hashes[${stray}]: the inputs cover only steps ${this.firstStep} to ${this.lastStep}`,
      );
    }
    this.#hashes = new Map(hashes);
    const length = this.lastStep - this.firstStep;
    this.#spacing = Math.max(BOOKMARK_EVERY, Math.ceil(length / MOST_BOOKMARKS));
    this.#arrive();
  }

  /** The world so far. Seeking may replace it with another. */
  get world(): World<C, Setup> {
    return this.#world;
  }

  /** Whether every recorded step has been taken. */
  get done(): boolean {
    return this.#world.steps >= this.lastStep;
  }

  /** False if the replay has no hashes, as when an older version of the game recorded it. */
  get isChecked(): boolean {
    return this.#hashes.size > 0;
  }

  /**
   * Takes the next recorded step, unless `done`.
   * @throws {@link StateError} giving the step, if the world differs from the one recorded.
   */
  step(): GameEvent[] {
    const world = this.#world;
    if (this.done) return [];
    if (world.ending) {
      throw this.#diverged(`: the game ended at step ${world.steps}, not ${this.lastStep}`);
    }
    const cursor = this.#cursor;
    this.#held ??= expandRun(this.#replay, cursor.run, world);
    const events = world.step(...(this.#held as Input<C>[]));
    if (++cursor.taken === this.#replay.inputs[cursor.run]?.[0]) {
      this.#moveTo({ run: cursor.run + 1, taken: 0 });
    }
    this.#arrive();
    return events;
  }

  /** Goes forwards or back to the world as it was after a step. */
  seek(step: number): void {
    const target = clamp(Math.round(step), this.firstStep, this.lastStep);
    const mark = this.#bookmarks.findLast(({ world }) => world.steps <= target);
    if (!mark && target < this.#world.steps) throw this.#cloneRefusal;
    if (mark && (target < this.#world.steps || mark.world.steps > this.#world.steps)) {
      this.#world = mark.world.clone();
      this.#moveTo({ ...mark.cursor });
    }
    while (this.#world.steps < target) this.step();
  }

  /** A recorder that plays on from here, with the replay up to here as its past. */
  branch(): Recorder<C, Setup> {
    const world = this.#world;
    const { start, inputs, hashes } = this.#replay;
    const { run, taken } = this.#cursor;
    // The runs are encoded again, since an older recording may lack one of today's controls.
    const controls = Object.keys(world.game.controls);
    const past = inputs
      .slice(0, taken > 0 ? run + 1 : run)
      .map(([steps], index) =>
        runOf(index === run ? taken : steps, controls, expandRun(this.#replay, index, world)),
      );
    const checked = hashes.filter(([step]) => step <= world.steps);
    return new Recorder(world.clone(), { start, controls, inputs: past, hashes: checked });
  }

  #moveTo(cursor: Cursor): void {
    this.#cursor = cursor;
    this.#held = undefined;
  }

  /** A changed resource is no fault until it changes the game, but then it is the likely cause. */
  #diverged(how: string): StateError {
    const { resources } = this.#world.simulation.config.compiled.schemas;
    const mismatch = resources.mismatch(this.#replay.start.resources);
    return new StateError(`the replay diverged${how}${mismatch ? `; ${mismatch}` : ""}`);
  }

  #arrive(): void {
    const world = this.#world;
    const recorded = this.#hashes.get(world.steps);
    if (recorded !== undefined && recorded !== world.hash()) {
      const agreed = this.#replay.hashes.findLast(([step]) => step < world.steps)?.[0];
      const since = agreed === undefined ? "" : ` (it agreed at step ${agreed})`;
      throw this.#diverged(
        ` at step ${world.steps}${since}: expected hash ${recorded}, found ${world.hash()}`,
      );
    }
    if (world.steps !== this.firstStep + this.#bookmarks.length * this.#spacing) return;
    try {
      this.#bookmarks.push({ world: world.clone(), cursor: { ...this.#cursor } });
    } catch (error) {
      // A world that cannot be cloned can still be played forwards.
      if (!(error instanceof StateError)) throw error;
      this.#cloneRefusal = error;
    }
  }
}
