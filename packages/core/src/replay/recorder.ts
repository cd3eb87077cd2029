import { type Replay, StateError } from "@cosmic/state";
import { writeReplay } from "@cosmic/state/internal";
import type { Controls, Input } from "../input/controls.ts";
import type { GameEvent } from "../world/events.ts";
import { hashSimulation } from "../world/snapshot.ts";
import { World } from "../world/world.ts";
import { buildOf } from "./build.ts";
import { appendInput } from "./input-runs.ts";

/** Steps between hashes: two seconds at 60 a second, for about 30 bytes. */
const HASH_EVERY = 120;

/**
 * Steps a world and keeps what a replay needs.
 * @example
 * const recorder = new Recorder(World.start(rocks, { seed: 7 }));
 * recorder.step({ fire: true });
 * const text = recorder.save();
 */
export class Recorder<C extends Controls = Controls, Setup extends object = object> {
  /** The world that is being recorded. Read it, but step it only through the recorder. */
  readonly world: World<C, Setup>;
  /** The world's `steps` where the recording begins. */
  readonly firstStep: number;
  readonly #replay: Replay;

  /**
   * Records from wherever the world has got to. From now on, step it only through the recorder.
   * @param past The replay that led to this world, to carry on from.
   */
  constructor(world: World<C, Setup>, past?: Replay) {
    this.world = world;
    this.#replay = past
      ? copyOf(past)
      : {
          start: startOf(world),
          controls: Object.keys(world.game.controls),
          inputs: [],
          hashes: [],
        };
    this.firstStep = this.#replay.inputs.reduce((first, [steps]) => first - steps, world.steps);
    if (!past) this.#noteHash(this.#replay);
  }

  /** The same as the world's own `step`. */
  step(...inputs: readonly (Input<C> | undefined)[]): GameEvent[] {
    const { world } = this;
    if (world.ending) return [];
    const { seats, steps } = world;
    const events = world.step(...inputs);
    if (world.seats !== seats) this.#noteSeats(steps, seats);
    appendInput(this.#replay.inputs, this.#replay.controls, world.simulation.held);
    if (world.steps % HASH_EVERY === 0) this.#noteHash(this.#replay);
    return events;
  }

  /** The recording so far, as plain data. After a flyer has thrown, it ends just before that. */
  replay(): Replay {
    const replay = copyOf(this.#replay);
    if (!this.world.failure) this.#noteHash(replay);
    return replay;
  }

  /** The text of a replay file, for {@link Playback}. */
  save(): string {
    return writeReplay(this.world.game, this.replay());
  }

  #noteSeats(step: number, before: World["seats"]): void {
    this.#replay.seatings ??= [];
    for (const [player, seat] of this.world.seats.entries()) {
      if (seat !== before[player]) this.#replay.seatings.push([step, player, seat]);
    }
  }

  #noteHash({ hashes }: Replay): void {
    const { world } = this;
    const hash = hashes.at(-1)?.[0] !== world.steps && hashIfSound(world);
    if (hash) hashes.push([world.steps, hash]);
  }
}

/** A field that cannot be saved must not stop a game just because a hash fell due while it was set. */
function hashIfSound(world: World): string | undefined {
  try {
    return hashSimulation(world.simulation);
  } catch (error) {
    if (error instanceof StateError) return undefined;
    throw error;
  }
}

/** A replay can start from a seed and a setup, unless the world differs from what they make. */
function startOf(world: World): Replay["start"] {
  const { config } = world.simulation;
  const fresh = world.steps === 0 && hashIfSound(World.begin(config)) === hashIfSound(world);
  return { ...(fresh ? config.origin() : world.snapshot()), ...buildOf(config.compiled) };
}

/** Only the last run can still grow, so the others are shared. */
function copyOf(replay: Replay): Replay {
  const inputs = [...replay.inputs];
  const last = inputs.pop();
  if (last) inputs.push([...last]);
  const seatings = replay.seatings && { seatings: [...replay.seatings] };
  return { ...replay, inputs, ...seatings, hashes: [...replay.hashes] };
}
