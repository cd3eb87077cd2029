import { type Controls, type Game, type GameEvent, type Input, World } from "@cosmic/core";
import { observationOf } from "@cosmic/core/internal";
import { checkSeat, withRivals } from "./rivals.ts";

/** What an {@link Environment} can be told. */
export interface EnvironmentOptions<C extends Controls, Setup extends object, Observation> {
  /** The mode, level and so on, for every episode. */
  readonly setup?: Partial<Setup>;
  /** The agent's seat; the autopilot takes any others. Defaults to 0. */
  readonly player?: number;
  /** Truncates an episode after this many of the game's steps. There is no limit by default. */
  readonly maxSteps?: number;
  /** Replaces the game's own observation, such as with a typed list of numbers. */
  readonly observe?: (world: World<C, Setup>, player: number) => Observation;
}

/** Gymnasium's `info`: how the episode stands. */
export interface Progress {
  /** The steps taken since the reset. */
  readonly steps: number;
  /** The agent's score. */
  readonly score: number;
  /** `null` while the game runs. */
  readonly outcome: string | null;
  /** What happened in the last step, or at the start. */
  readonly events: readonly GameEvent[];
}

/** What one step of an {@link Environment} gives. */
export interface Transition<Observation = unknown> {
  /** What the agent sees after the step. */
  readonly observation: Observation;
  /** The change in the player's score. */
  readonly reward: number;
  /** The game has ended. */
  readonly terminated: boolean;
  /** The game would go on, but `maxSteps` is up. */
  readonly truncated: boolean;
  /** How the episode stands. */
  readonly info: Progress;
}

/**
 * Any game, in the shape of a Gymnasium environment.
 * @example
 * const environment = new Environment(rocks, { maxSteps: 3600 });
 * const { observation } = environment.reset(7);
 * const { reward, terminated, truncated } = environment.step({ fire: true });
 */
export class Environment<
  C extends Controls = Controls,
  Setup extends object = object,
  Observation = unknown,
> {
  readonly #game: Game<C, Setup>;
  readonly #options: EnvironmentOptions<C, Setup, Observation>;
  readonly #player: number;
  #world: World<C, Setup> | undefined;

  /** Nothing is played until {@link Environment.reset}. */
  constructor(
    game: Game<C, Setup>,
    options: EnvironmentOptions<NoInfer<C>, NoInfer<Setup>, Observation> = {},
  ) {
    this.#game = game;
    this.#options = options;
    this.#player = options.player ?? 0;
  }

  /** The episode's world, to draw, save or clone. */
  get world(): World<C, Setup> {
    if (!this.#world) throw new Error("call reset() to begin an episode");
    return this.#world;
  }

  /**
   * Begins an episode, as `reset(7)` or `reset({ seed: 7 })`. The seed defaults to one more than
   * the last, starting from 0.
   */
  reset(seed?: number | { readonly seed?: number | null }): {
    observation: Observation;
    info: Progress;
  } {
    const given = typeof seed === "object" ? seed?.seed : seed;
    const next = ((this.#world?.seed ?? -1) + 1) >>> 0;
    const world = World.start(this.#game, { seed: given ?? next, setup: this.#options.setup });
    checkSeat(world, this.#player);
    this.#world = world;
    return { observation: this.#observe(), info: this.#progress(world.openingEvents) };
  }

  /**
   * Takes one step of the game.
   * @throws if the action does not fit the controls, which costs no step, or the episode is over.
   */
  step(action: Input<C>): Transition<Observation> {
    const { world } = this;
    const { maxSteps = Number.POSITIVE_INFINITY } = this.#options;
    if (world.ending || world.steps >= maxSteps) {
      throw new Error("the episode is over; call reset() to begin another");
    }
    const before = world.score(this.#player);
    const info = this.#progress(world.step(...withRivals(world, this.#player, action)));
    const terminated = info.outcome !== null;
    const truncated = !terminated && world.steps >= maxSteps;
    const reward = info.score - before;
    return { observation: this.#observe(), reward, terminated, truncated, info };
  }

  /** A copy, so that an agent can keep or change what it sees. */
  #observe(): Observation {
    const own = this.#options.observe;
    if (own) return own(this.world, this.#player);
    return structuredClone(observationOf(this.world, this.#player)) as Observation;
  }

  #progress(events: readonly GameEvent[]): Progress {
    const { steps, ending } = this.world;
    const score = this.world.score(this.#player);
    return { steps, score, outcome: ending?.outcome ?? null, events };
  }
}
