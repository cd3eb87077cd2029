import { Random, type Space } from "@cosmic/math";
import type { Ending, Seat, Snapshot } from "@cosmic/state";
import { writeSave } from "@cosmic/state/internal";
import type { Music } from "../effects/sounds.ts";
import type { Choice } from "../flyers/chooser.ts";
import type { Flyer, Kind } from "../flyers/flyer.ts";
import type { Game } from "../game/game.ts";
import type { Controls, Input } from "../input/controls.ts";
import { seatsAfter } from "../input/seats.ts";
import { offersTo, promptTo } from "./choices.ts";
import { cloneSimulation } from "./clone.ts";
import type { GameEvent } from "./events.ts";
import { Simulation } from "./simulation.ts";
import { hashSimulation, takeSnapshot } from "./snapshot.ts";
import type { Census } from "./step.ts";
import { veiledSimulation } from "./veil.ts";
import { WorldConfig } from "./world-config.ts";

/** How a game begins. */
export interface StartOptions<Setup extends object = object> {
  /** A whole number below 2³². Defaults to 0. */
  readonly seed?: number;
  /** Checked, and completed with its defaults, by the game's `setup` validator. */
  readonly setup?: Partial<Setup>;
  /** Plays by an older version's rules, as a test of them would. Defaults to the game's version. */
  readonly rulesVersion?: number;
  /** Who has each seat. By default they are people called "Player 1" and so on. */
  readonly seats?: readonly (Partial<Seat> | undefined)[];
}

/**
 * One playing of a game. It has no clock and does no input or output: it moves when stepped.
 * @example
 * const world = World.start(rocks, { seed: 7 });
 * world.step({ turn: 1, fire: true });
 * const later = loadWorld(rocks, world.save());
 */
export class World<C extends Controls = Controls, Setup extends object = object> implements Census {
  /** @internal */
  readonly simulation: Simulation;
  #opening: GameEvent[] = [];
  #failure: unknown;

  private constructor(simulation: Simulation) {
    this.simulation = simulation;
  }

  /**
   * Begins a game.
   * @throws {@link StateError} if the setup is refused.
   */
  static start<C extends Controls, Setup extends object>(
    game: Game<C, Setup>,
    options: NoInfer<StartOptions<Setup>> = {},
  ): World<C, Setup> {
    const { seed, setup, rulesVersion, seats } = options;
    return World.begin(new WorldConfig(game, { seed, setup, rulesVersion, seats }));
  }

  /** @internal */
  static begin<C extends Controls, Setup extends object>(
    config: WorldConfig,
    random: Random = new Random(config.seed),
  ): World<C, Setup> {
    const world = new World<C, Setup>(new Simulation(config, random));
    world.#opening = world.simulation.arrange((step) => config.game.start(step, config.setup));
    return world;
  }

  /** @internal */
  static of<C extends Controls, Setup extends object>(simulation: Simulation): World<C, Setup> {
    return new World(simulation);
  }

  /** The rules that it follows. */
  get game(): Game<C, Setup> {
    return this.simulation.config.game as Game<C, Setup>;
  }

  /** The seed that it began from. */
  get seed(): number {
    return this.simulation.config.seed;
  }

  /** The setup that it began from: frozen, with its defaults filled in. */
  get setup(): Setup {
    return this.simulation.config.setup as Setup;
  }

  /** The version of the rules that it began under. */
  get rulesVersion(): number {
    return this.simulation.rulesVersion;
  }

  /** The map. */
  get space(): Space {
    return this.simulation.space;
  }

  /** Steps a second, or `"turns"`. */
  get rate(): number | "turns" {
    return this.simulation.config.rate;
  }

  /** How many players give input. */
  get players(): number {
    return this.simulation.config.players;
  }

  /** Who has each player's seat. */
  get seats(): readonly Seat[] {
    return this.simulation.seats;
  }

  /** Seconds in a step, or 1 in a game of turns. */
  get dt(): number {
    return this.simulation.dt;
  }

  /** Seconds of play so far. */
  get time(): number {
    return this.simulation.time;
  }

  /** How many steps have been taken. */
  get steps(): number {
    return this.simulation.steps;
  }

  /** How the game finished, or `undefined` while it runs. */
  get ending(): Ending | undefined {
    return this.simulation.ending;
  }

  /** What a flyer threw, if one has. The world then refuses to step or be saved. */
  get failure(): unknown {
    return this.#failure;
  }

  /** What the game's `start` emitted. A loaded or cloned world has none. */
  get openingEvents(): readonly GameEvent[] {
    return this.#opening;
  }

  /** The track that should be playing, if any. */
  get music(): Music | undefined {
    return this.game.music?.(this);
  }

  /** What a player may pick now. To pick, give its id as the value of the `choice` control. */
  choices(player = 0): Choice[] {
    if (this.ending) return [];
    const { veil } = this.simulation;
    if (veil) return player === veil.player ? (veil.choices as unknown as Choice[]) : [];
    return offersTo(player, this.simulation).map(({ choice }) => choice);
  }

  /** The words that a player's choices answer, such as a line of dialogue, or `""`. */
  prompt(player = 0): string {
    const { veil } = this.simulation;
    if (veil) return player === veil.player ? veil.prompt : "";
    return this.ending ? "" : promptTo(player, this.simulation);
  }

  /**
   * A copy with only what a player may know, by each flyer's `seenBy`, and with no seed or random
   * stream. It can be drawn and saved, but not stepped. A watcher is player -1.
   */
  seenBy(player: number): World<C, Setup> {
    if (this.simulation.veil) return this.clone();
    const seen = new World<C, Setup>(veiledSimulation(this.#whole(), player));
    // Until the end, another's score may depend on their secrets, so it is worked out without them.
    const scores = this.seats.map((_, seat) =>
      seat === player || this.ending ? this.score(seat) : scoreIfKnown(seen, seat),
    );
    seen.simulation.veil?.scores.push(...scores);
    return seen;
  }

  /** A player's score, or 0 in a game that keeps none. */
  score(player = 0): number {
    return this.simulation.veil?.scores[player] ?? this.game.score?.(this, player) ?? 0;
  }

  /**
   * Runs the five phases once, with an input for each player, and says what happened.
   * Once the game has ended it does nothing.
   * @throws {@link FlyerError} if a flyer throws, and ever after: half a step cannot be undone.
   */
  step(...inputs: readonly (Input<C> | undefined)[]): GameEvent[] {
    const simulation = this.#whole();
    if (simulation.ending) return [];
    if (simulation.veil)
      throw new TypeError("a world that is seen by one player cannot be stepped");
    const checked = simulation.readInputs(inputs);
    simulation.seats = seatsAfter(simulation.seats, inputs);
    try {
      return simulation.advance(checked);
    } catch (error) {
      this.#failure = error;
      throw error;
    }
  }

  /** All flyers of a kind, oldest first. The list is shared: copy it before sorting. */
  every<F extends Flyer>(kind: Kind<F>): readonly F[] {
    return this.simulation.every(kind);
  }

  /** The oldest flyer of a kind. */
  first<F extends Flyer>(kind: Kind<F>): F | undefined {
    return this.simulation.first(kind);
  }

  /** The flyer with an id, if it is still here and of that kind. */
  find<F extends Flyer>(kind: Kind<F>, id: number): F | undefined {
    return this.simulation.find(kind, id);
  }

  /**
   * The whole world as plain data.
   * @throws {@link StateError} naming any field that would not survive a reload.
   */
  snapshot(): Snapshot {
    return takeSnapshot(this.#whole());
  }

  /** The text of a save file, for {@link loadWorld}. */
  save(): string {
    return writeSave(this.game, this.snapshot());
  }

  /**
   * A separate copy, for looking ahead. Much quicker than saving and loading.
   * @throws {@link StateError} for the same fields as saving does.
   */
  clone(): World<C, Setup> {
    return new World(cloneSimulation(this.#whole()));
  }

  /** 16 hex digits that two worlds share only if their fields hold the same values, bit for bit. */
  hash(): string {
    return hashSimulation(this.#whole(), this.simulation.config.hashBasis);
  }

  /** A world that failed in mid-step must not be stepped, or saved over a good file. */
  #whole(): Simulation {
    if (this.#failure) throw this.#failure;
    return this.simulation;
  }
}

/** A score that needs a hidden flyer is not known. */
function scoreIfKnown(seen: World, player: number): number {
  try {
    return seen.score(player) || 0;
  } catch {
    return 0;
  }
}
