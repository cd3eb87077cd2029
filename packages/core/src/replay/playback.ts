import { clamp } from "@cosmic/math";
import { type Replay, StateError } from "@cosmic/state";
import { readReplay, type Seating } from "@cosmic/state/internal";
import type { Game } from "../game/game.ts";
import type { Controls, Held, Input } from "../input/controls.ts";
import { withSeat } from "../input/seats.ts";
import { findNewerFields } from "../saving/layouts.ts";
import type { GameEvent } from "../world/events.ts";
import { openingWorld } from "../world/load.ts";
import { setupIn } from "../world/saved-setup.ts";
import { type HashBasis, hashSimulation } from "../world/snapshot.ts";
import type { World } from "../world/world.ts";
import { buildOf, schemasByName } from "./build.ts";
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
  /** Whether it began from its seed. One that began from a save may have begun with any score. */
  readonly isFromSeed: boolean;
  readonly #replay: Replay;
  readonly #basis: HashBasis;
  readonly #seatings = new Map<number, Seating[]>();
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
    this.#world = openingWorld(game, start);
    this.isFromSeed = !("steps" in start);
    this.#basis = basisOf(this.#replay, this.#world);
    const { config } = this.#world.simulation;
    if (config.engine < 2) config.hashBasis = this.#basis;
    for (const [at, seating] of this.#replay.seatings?.entries() ?? []) {
      const [step, player] = seating;
      if (player >= this.#world.players) throw new StateError(`seatings[${at}]: no such player`);
      if (!this.#seatings.has(step)) this.#seatings.set(step, []);
      this.#seatings.get(step)?.push(seating);
    }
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
    const inputs = [...this.#held] as Input<C>[];
    for (const [, player, seat] of this.#seatings.get(world.steps) ?? []) {
      inputs[player] = withSeat(inputs[player] ?? {}, seat);
    }
    const events = world.step(...inputs);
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
    const { start, inputs, hashes, seatings } = this.#replay;
    const { config } = world.simulation;
    const { run, taken } = this.#cursor;
    // The runs are encoded again, since an older recording may lack one of today's controls.
    const controls = Object.keys(world.game.controls);
    const past = inputs
      .slice(0, taken > 0 ? run + 1 : run)
      .map(([steps], index) =>
        runOf(index === run ? taken : steps, controls, expandRun(this.#replay, index, world)),
      );
    // If the game has gained anything, the old hashes and the new cannot be checked alike.
    const { setupHash, newerFields, newerControls } = this.#basis;
    const isSame = setupHash === config.setupHash && newerFields.size + newerControls.length === 0;
    const { setup, profileVersion, lists } = config.origin();
    const layouts = this.isFromSeed ? buildOf(config.compiled).layouts : {};
    const today = { setup, profileVersion, layouts, lists: { ...start.lists, ...lists } };
    return new Recorder(world.clone(), {
      start: isSame ? start : { ...start, ...today },
      controls,
      inputs: past,
      ...(seatings && { seatings: seatings.filter(([step]) => step < world.steps) }),
      hashes: hashes.filter(([step]) => isSame && step <= world.steps),
    });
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
    const found = recorded && hashSimulation(world.simulation, this.#basis);
    if (found !== recorded) {
      const agreed = this.#replay.hashes.findLast(([step]) => step < world.steps)?.[0];
      const since = agreed === undefined ? "" : ` (it agreed at step ${agreed})`;
      throw this.#diverged(
        ` at step ${world.steps}${since}: expected hash ${recorded}, found ${found}`,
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

/** What the game has gained since a replay was recorded, which its hashes know nothing of. */
function basisOf({ start, controls }: Replay, { game, simulation: { config } }: World): HashBasis {
  const newerFields = new Map();
  const layouts = new Map(Object.entries(start.layouts ?? {}));
  for (const [name, schema] of schemasByName(config.compiled)) {
    const layout = layouts.get(name);
    if (layout) findNewerFields(schema, layout, newerFields);
  }
  return {
    setupHash: config.hashOfSetup(setupIn(game, start)),
    newerFields,
    newerControls: Object.keys(game.controls).filter((name) => !controls.includes(name)),
  };
}
