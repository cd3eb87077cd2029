import {
  type Drawing,
  type GameEvent,
  type Input,
  Recorder,
  type World,
  withSeat,
} from "@cosmic/core";
import type { InputDevices } from "../input/input-devices.ts";
import type { LogLine } from "../log.ts";
import { joined } from "../phrases.ts";
import { HUMAN, Lineup } from "../seats/lineup.ts";
import type { LiveGame, PlayMode, Result } from "./activity.ts";
import { seatName, seatsOf, withSeats } from "./descriptions.ts";
import type { NextGame } from "./next-game.ts";
import { type Origin, Progress, type ProgressContext } from "./progress.ts";

const STATUS_SECONDS = 2;

/** What a {@link LocalGame} needs from its session. */
export interface GameContext extends ProgressContext {
  readonly devices: InputDevices;
  readonly next: NextGame;
  readonly options: { readonly isDevelopment?: boolean | undefined };
  /** Takes the steps that were waiting for a bot. */
  catchUp(): void;
}

/** A game on this machine, recorded as it goes. */
export class LocalGame implements LiveGame {
  readonly world: World;
  readonly lineup: Lineup;
  readonly mode: PlayMode;
  readonly progress: Progress;
  readonly #context: GameContext;
  readonly #botNames: string;
  readonly #firstStep: number;
  /** The longest of the games that Restart has left on the way to this one. */
  #earlier: Progress | undefined;
  #isStepForced = false;
  #result: Result | undefined;

  constructor(
    context: GameContext,
    readonly recorder: Recorder,
    origin: Origin,
  ) {
    const { words } = context;
    this.#context = context;
    this.world = recorder.world;
    this.lineup = new Lineup(this.world, origin.seats ?? []);
    this.mode = this.lineup.people.length > 0 ? "live" : "bot";
    const bots = [...new Set(this.lineup.labels)].filter((label) => label !== HUMAN);
    this.#firstStep = this.world.steps;
    this.#botNames = joined(...bots.map((label) => words.botPlays(seatName(label, words))));
    this.progress = new Progress(context, this.world, this.lineup, origin);
    if (!origin.log) this.progress.follow(this.world.openingEvents);
  }

  /** Names the bots. In a person's game it soon goes, since it lies over the picture. */
  get status(): string {
    const { steps, rate } = this.world;
    const isNew = steps - this.#firstStep < (rate === "turns" ? 1 : STATUS_SECONDS * rate);
    return this.mode === "bot" || isNew ? this.#botNames : "";
  }

  get log(): readonly LogLine[] {
    return this.progress.log;
  }

  isReady(): boolean {
    const { world, lineup } = this;
    if (world.ending || !lineup.areBotsReady(world, () => this.#context.catchUp())) return false;
    return this.#isStepForced || this.mode === "bot" || this.#context.devices.isReady(world);
  }

  /** Makes the next step wait for no turn, as the inspector does. The game is then unranked. */
  forceStep(): void {
    this.#isStepForced = true;
    this.progress.isRanked = false;
  }

  step(): GameEvent[] {
    const { world, lineup } = this;
    const events = this.recorder.step(...this.#seated(lineup.read(world, this.#context.devices)));
    if (this.#context.options.isDevelopment) this.progress.checkSavable();
    this.progress.follow(events);
    this.#isStepForced = false;
    lineup.thinkAhead(world);
    return events;
  }

  overlay(): Drawing {
    return this.lineup.draw();
  }

  save(): void {
    this.progress.save();
  }

  settle(): Result {
    this.#result ??= this.progress.settle();
    return this.#result;
  }

  rematch(): LocalGame {
    const { seats, isFromFile, speed } = this.progress.details;
    const recorder = new Recorder(
      withSeats(this.#context.next.world(this.world.setup), seats, this.#context.words),
    );
    const next = new LocalGame(this.#context, recorder, { seats, isFromFile, speed });
    next.#earlier = this.progress.keepLonger(this.#earlier);
    return next;
  }

  close(): void {
    this.lineup.close();
  }

  /** A game from a file may have had others in its seats, and the rules are told who has them now. */
  #seated(inputs: Input[]): Input[] {
    const { world, lineup } = this;
    const isStale = (player: number): boolean =>
      world.seats[player]?.type !== (lineup.labels[player] === HUMAN ? "person" : "bot");
    if (!inputs.some((_, player) => isStale(player))) return inputs;
    const seats = seatsOf(lineup.labels, this.#context.words);
    return inputs.map((input, at) => (isStale(at) ? withSeat(input, seats[at] ?? {}) : input));
  }
}
