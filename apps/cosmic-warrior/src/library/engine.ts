import { askBot, type Bot, messageEvent, Recorder, World } from "@cosmic/core";
import { autopilot } from "../bots/autopilot.ts";
import { type Action, type Display, flagsOf, type Player } from "../course/player.ts";
import type { GameState } from "../course/state.ts";
import { exportState } from "../course/state-file.ts";
import { warrior } from "../game.ts";
import { ask, type Sight, shipOf, sightOf } from "../observation/sight.ts";
import { stateOf, type WarriorWorld } from "../observation/state-of.ts";
import type { VariantName } from "../variants/variant.ts";

/** Who flies a spaceship: a player of the course's form, or a bot as every Cosmic game takes. */
type Contestant =
  Player<Action | Promise<Action>> | Bot<Sight, typeof warrior.controls, WarriorWorld["setup"]>;

const AUTOPILOT: Contestant = { sees: "world", decide: autopilot };

/** How an {@link Engine} plays. */
export interface EngineOptions {
  /** Is shown each frame. */
  readonly display?: Display;
  /** Takes each of the game's messages. Pass `console.log` for the course's output. */
  readonly print?: (line: string) => void;
  /** Also prints the two header lines, and a `Frame` line before each decision. */
  readonly trace?: boolean;
  /** Puts a frame's fuel warning before its collisions, as most public engines do. */
  readonly fuelFirst?: boolean;
  /** The variants to switch on. */
  readonly variants?: readonly VariantName[];
  /** The second player of a duel. Without one, the game's autopilot flies. */
  readonly rival?: Contestant;
  /** Keeps what `saveReplay` needs. */
  readonly record?: boolean;
}

/** How a game went. */
export interface RunResult {
  /** The first player's score. */
  readonly score: number;
  /** Each player's score: two in a duel. */
  readonly scores: readonly number[];
  /** The number of frames played. */
  readonly frames: number;
  /** `"out-of-fuel"` or `"out-of-asteroids"`. */
  readonly outcome: string;
}

/**
 * One game, from a state to its end.
 * @example
 * const engine = new Engine(importState(text), greedy, { print: console.log });
 * const { score } = engine.runGame();
 * const after = engine.exportState();
 */
export class Engine {
  readonly #world: WarriorWorld;
  readonly #recorder: Recorder<typeof warrior.controls, WarriorWorld["setup"]> | undefined;
  readonly #players: readonly (Contestant | undefined)[];
  readonly #options: EngineOptions;

  /** @throws `StateError` if the state is not valid, naming the field. */
  constructor(state: GameState, player: Contestant, options: EngineOptions = {}) {
    const { fuelFirst = false, variants = [], rival } = options;
    const chosen = Object.fromEntries(variants.map((name) => [name, true]));
    this.#world = World.start(warrior, { setup: { ...chosen, map: state, fuelFirst } });
    this.#recorder = options.record ? new Recorder(this.#world) : undefined;
    this.#players = [player, rival].slice(0, this.#world.players);
    this.#options = options;
  }

  /** The world beneath, for drawing or saving. Keep it from players: it holds the whole map. */
  get world(): WarriorWorld {
    return this.#world;
  }

  /**
   * The game as it stands, at full precision.
   * @throws `StateError` in a game with variants.
   */
  get state(): GameState {
    return stateOf(this.#world);
  }

  /**
   * The game as it stands, as the text of a state file.
   * @throws `StateError` in a game with variants.
   */
  exportState(): string {
    return exportState(this.state);
  }

  /** The text of a replay file, for `cosmic replay` and the arcade. It needs the `record` option. */
  saveReplay(): string {
    if (!this.#recorder) throw new Error("to save a replay, build the engine with `record: true`");
    return this.#recorder.save();
  }

  /** Plays to the end. Whatever a player throws comes out here, between two frames. */
  runGame(): RunResult {
    this.#begin();
    while (!this.#world.ending) this.#play(this.#ask() as Action[]);
    return this.#finish();
  }

  /** The same as `runGame`, for players that answer with a promise. */
  async runGameAsync(): Promise<RunResult> {
    this.#begin();
    while (!this.#world.ending) this.#play(await Promise.all(this.#ask()));
    return this.#finish();
  }

  #begin(): void {
    const { trace, print } = this.#options;
    if (!trace || this.#world.steps > 0) return;
    print?.("Detailed Test Output Format");
    print?.("Frame <id> :: spaceship_pos :: asteroid_pos_ls :: bullet_pos_ls :: fuel :: score");
  }

  #ask(): (Action | Promise<Action>)[] {
    const world = this.#world;
    if (this.#options.trace) this.#options.print?.(frameLine(world));
    return this.#players.map((player = AUTOPILOT, seat) => {
      if (!shipOf(world, seat).flying) return {};
      return "action" in player ? ask(player, sightOf(world, seat)) : askBot(player, world, seat);
    });
  }

  #play(actions: readonly Action[]): void {
    const { print, display } = this.#options;
    const events = (this.#recorder ?? this.#world).step(...actions.map(flagsOf));
    for (const { text, to } of events.filter(messageEvent.is)) {
      print?.(to ? `Player ${to + 1}: ${text}` : text);
    }
    if (!display) return;
    const { spaceship, asteroids, bullets, score, fuel } = sightOf(this.#world);
    display.updateFrame(spaceship, asteroids, bullets, score, fuel);
  }

  #finish(): RunResult {
    const world = this.#world;
    const score = world.score();
    this.#options.display?.finish(score);
    const scores = this.#players.map((_, seat) => world.score(seat));
    return { score, scores, frames: world.steps, outcome: world.ending?.outcome ?? "" };
  }
}

function frameLine(world: WarriorWorld): string {
  const { spaceship, asteroids, bullets, fuel, score } = sightOf(world);
  const lists = [asteroids, bullets].map((list) => `[${list.join(", ")}]`);
  return [`Frame ${world.steps}`, spaceship, ...lists, fuel, score].join(" :: ");
}

/**
 * Plays a whole game in one call.
 * @example runGame(namedMap("the-belt"), greedy).score
 */
export function runGame(state: GameState, player: Contestant, options?: EngineOptions): RunResult {
  return new Engine(state, player, options).runGame();
}
