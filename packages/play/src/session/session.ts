import { type Game, type GameEvent, messageEvent, Recorder, type World } from "@cosmic/core";
import { Pause } from "@cosmic/core/internal";
import type { Activity, LiveGame } from "../activities/activity.ts";
import { Attract } from "../activities/attract.ts";
import { endingLines, withSeats } from "../activities/descriptions.ts";
import { type GameContext, LocalGame } from "../activities/local-game.ts";
import { NextGame, type NextGameOptions } from "../activities/next-game.ts";
import type { ReplayViewer } from "../activities/replay-viewer.ts";
import type { Clock } from "../clock.ts";
import type { InputDevices } from "../input/input-devices.ts";
import type { Storage } from "../storage/storage.ts";
import { openStores, type Stores } from "../storage/stores.ts";
import { type SessionWords, sessionWords } from "../words.ts";
import { Emitter } from "./emitter.ts";
import { EndingGuard } from "./ending-guard.ts";
import type { SessionEvents } from "./events.ts";
import { GameLoop } from "./game-loop.ts";
import { Notices } from "./notices.ts";
import { PointOfView } from "./point-of-view.ts";
import { type ProblemOptions, Problems } from "./problems.ts";
import { Speed } from "./speed.ts";
import { gameBehind, isFrozen, isRunning, matchIn, type State, takesInput } from "./state.ts";

/** How much play a crash can lose. */
const SAVE_EVERY_MS = 5000;
const COUNT_FROM = 3;
const SECONDS_A_COUNT = 0.7;
/** At this many steps a second or fewer, one step without the player can decide a game. */
const SLOW_RATE = 5;

export interface SessionOptions extends NextGameOptions, ProblemOptions {
  readonly words?: SessionWords;
  /** False where a new game takes the title's place. */
  readonly hasTitle?: boolean;
  /** Where unfinished games go while the rules are being edited. The newest is resumed at once. */
  readonly drafts?: Storage | undefined;
  /** Whether Enter on the title starts a new game even when there is one to continue. */
  readonly isStartFirst?: boolean;
}

export interface SessionParts {
  readonly game: Game;
  readonly storage: Storage;
  readonly clock: Clock;
  readonly devices: InputDevices;
  readonly options?: SessionOptions;
}

/** An online room that the session is in. */
export interface RoomFollower {
  /** Makes the moves that the other players and the relay have called for. */
  follow(): void;
  /** Goes back to its lobby or its match, as after a replay. */
  show(): void;
  /** Whether the world on show is still to be played, so that no more than its picture may be seen. */
  readonly isMatchOn: boolean;
}

/** How a game is entered. Bots and games of turns never wait for a countdown. */
export type Entrance = "playing" | "countdown" | "paused" | "frozen";

/** What is being played, and every move from one state to the next. It does no input or output. */
export class Session implements GameContext {
  readonly game: Game;
  readonly clock: Clock;
  readonly devices: InputDevices;
  readonly options: SessionOptions;
  readonly words: SessionWords;
  readonly stores: Stores;
  readonly next: NextGame;
  readonly loop: GameLoop;
  readonly speed: Speed = new Speed(this);
  readonly pointOfView: PointOfView = new PointOfView(this);
  readonly notices = new Notices();
  readonly problems: Problems;
  readonly events = new Emitter<SessionEvents>();
  room: RoomFollower | undefined;
  readonly #storage: Storage;
  #state: State = { type: "idle" };
  #endingGuard = new EndingGuard();
  /** Seconds since the state was entered. */
  #age = 0;
  #saveAt = 0;
  #isStepOwed = false;
  #isClosed = false;
  #seated: { readonly match: LiveGame; readonly players: readonly number[] } | undefined;

  constructor({ game, storage, clock, devices, options = {} }: SessionParts) {
    this.game = game;
    this.clock = clock;
    this.devices = devices;
    this.options = options;
    this.#storage = storage;
    this.words = options.words ?? sessionWords;
    this.problems = new Problems(this.words, this.notices, options);
    this.stores = openStores(game, {
      storage,
      drafts: options.drafts,
      clock,
      complain: (fate, kind, cause) => this.warn(this.words[fate](kind), cause),
      onSettings: ({ bindings }) => {
        devices.bindings.rebindings = bindings;
        this.events.emit("change", undefined);
      },
    });
    this.next = new NextGame(game, this.stores, clock, options);
    this.loop = new GameLoop(clock, {
      players: () => this.pointOfView.players,
      isRunning: (activity) => activity === this.activity && isRunning(this.#state),
      stepped: (activity, events) => this.#stepped(activity, events),
    });
  }

  get state(): State {
    return this.#state;
  }

  get activity(): Activity | undefined {
    return this.#state.activity;
  }

  get match(): LiveGame | undefined {
    return matchIn(this.#state);
  }

  /** Lets a frame's time pass. */
  advance(seconds: number): void {
    this.notices.advance(seconds);
    this.#age += Math.min(seconds, 1);
    this.guard(() => {
      this.room?.follow();
      const { activity } = this;
      if (!activity) return;
      this.#awaitHolder();
      if (this.match) this.loop.speed = this.speed.current;
      if (isRunning(this.#state)) this.loop.advance(activity, seconds);
      else if (this.#isStepOwed) this.catchUp();
      this.#followTime(seconds);
    });
    if (this.clock.elapsed() >= this.#saveAt) this.save();
  }

  /** Goes to the title, or to a new game if there is none. */
  goHome(): void {
    this.guard(() => (this.options.hasTitle === false ? this.start() : this.#showTitle()));
  }

  /**
   * Begins a game as the title has it, with any of `setup` in its place.
   * @throws if the game refuses the setup. Nothing has then changed.
   */
  start(setup?: object): void {
    const unseated = this.next.world({ ...this.next.setup(), ...setup });
    const seats = this.next.seats(unseated);
    const world = withSeats(unseated, seats, this.words);
    const details = {
      seats,
      isFromFile: !!this.next.imported,
      speed: this.speed.forNewGame,
    };
    this.#begin(new LocalGame(this, new Recorder(world), details));
  }

  /** Begins a game like the one on show. */
  restart(): void {
    const { match } = this;
    const next = match ? match.rematch() : this.start();
    if (next) this.#begin(next);
  }

  /**
   * Puts a game on show: a new one, or one that was saved, opened or left for its replay.
   * @param isQuiet Whether listeners are not to be told of a start.
   */
  play(match: LiveGame, entrance: Entrance, isQuiet = false): void {
    const { world } = match;
    // Behind a dialogue or a menu of the game's own, there is nothing to get ready for.
    const isAsking = Pause.of(world.simulation.table) && world.choices().length > 0;
    const waits = match.mode === "live" && world.rate !== "turns" && !isAsking;
    if (match.recorder.world.ending) {
      this.#enter({ type: "ended", activity: match, result: match.settle(), isArmed: true });
    } else if (entrance === "paused" || entrance === "frozen") {
      const isFrozen = entrance === "frozen";
      this.#enter({ type: "paused", activity: match, needsCountdown: false, isFrozen });
    } else if (entrance === "countdown" && waits) {
      this.#enter({ type: "countdown", activity: match, count: COUNT_FROM });
    } else this.#enter({ type: "playing", activity: match });
    if (!isQuiet) this.#tell("start", match);
  }

  showLobby(activity: Attract): void {
    this.#enter({ type: "lobby", activity });
  }

  watch(viewer: ReplayViewer): void {
    this.#enter({ type: "replay", activity: viewer });
    this.#open(viewer);
  }

  pause(): void {
    const state = this.#state;
    if (state.type === "replay") this.freeze();
    else if (state.type === "paused" && state.isFrozen) this.#enter({ ...state, isFrozen: false });
    else if (state.type === "playing" || state.type === "countdown") this.#pause(state, false);
  }

  togglePause(): void {
    if (this.#state.type === "paused" && !this.#state.isFrozen) this.resume();
    else this.pause();
  }

  /** Stops time, and shows no menu. */
  freeze(): void {
    const state = this.#state;
    if (state.type === "playing" || state.type === "countdown") this.#pause(state, true);
    else if (state.type === "paused" && !state.isFrozen) this.#enter({ ...state, isFrozen: true });
    else if ((state.type === "title" || state.type === "replay") && !state.isFrozen) {
      this.#enter({ ...state, isFrozen: true });
      this.#tell("pause", state.activity);
    }
  }

  resume(): void {
    const state = this.#state;
    if (state.type === "paused") {
      const { activity, needsCountdown } = state;
      for (const text of this.pointOfView.handOver()) this.notices.add("message", text);
      this.play(activity, needsCountdown || isSlow(activity) ? "countdown" : "playing", true);
    } else if ((state.type === "title" || state.type === "replay") && state.isFrozen) {
      this.#enter({ ...state, isFrozen: false });
    } else return;
    this.#tell("resume", state.activity);
  }

  /** Freezes, and takes one step as soon as any bots have answered. */
  stepOnce(): void {
    this.freeze();
    const { activity } = this;
    if (!isFrozen(this.#state) || activity?.pace) return;
    if (activity instanceof LocalGame) activity.forceStep();
    this.#isStepOwed = true;
    this.catchUp();
  }

  /** Shows a replay's world as it was after a step. */
  seek(step: number): void {
    const state = this.#state;
    if (state.type !== "replay") return;
    this.guard(() => state.activity.seek(step));
    this.#cut();
  }

  /** Takes the steps that were waiting for a bot. */
  catchUp(): void {
    this.guard(() => {
      const { activity } = this;
      if (activity && isRunning(this.#state)) this.loop.catchUp(activity);
      else if (activity && this.#isStepOwed && this.loop.step(activity)) this.loop.cut();
    });
  }

  /** Tells the ending that the player is still pressing things. */
  disturb(): void {
    this.#endingGuard.disturb();
  }

  save(): void {
    const began = this.clock.elapsed();
    this.#storage.flush?.();
    gameBehind(this.#state)?.save();
    // A huge world is saved less often, so that saving never takes over 1% of the time.
    this.#saveAt = began + SAVE_EVERY_MS + 100 * (this.clock.elapsed() - began);
  }

  warn(text: string, cause?: unknown): void {
    this.problems.warn(text, cause);
  }

  /** Stops the game, with a message, if its own code throws. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    this.#enter({ type: "failed", error, activity: this.activity, match: this.match });
  }

  /** Saves the game, and lets go of it. */
  close(): void {
    this.#enter({ type: "idle" });
    this.#isClosed = true;
  }

  /** The one place where the state changes. */
  #enter(state: State): void {
    if (this.#isClosed) return;
    const before = this.#state;
    const isNew = state.activity !== before.activity;
    const isLeft = isNew || state.type === "failed";
    if (isLeft || (state.type === "paused" && before.type !== "paused")) this.save();
    const left = state.type !== "idle" && state.type !== "failed" && gameBehind(before);
    if (left instanceof LocalGame && left !== gameBehind(state)) left.progress.leave();
    if (isNew) this.pointOfView.reset(gameBehind(before) === gameBehind(state));
    this.#state = state;
    this.#age = 0;
    const { activity } = state;
    this.#endingGuard = new EndingGuard(
      activity && (activity.world.rate === "turns" || isSlow(activity)),
    );
    this.#isStepOwed = false;
    if (isLeft) {
      before.activity?.close();
      this.loop.speed = 1;
      this.#cut();
    }
    // What is held through a countdown is meant for the first step.
    if (isNew || !takesInput(before) || !takesInput(state)) this.devices.releaseAll();
    this.#seatPeople();
    this.events.emit("state", before);
  }

  /** People keep their seats through a pause, so that their dials stay where they stand. */
  #seatPeople(): void {
    const { type, activity } = this.#state;
    const isSeated = type === "countdown" || type === "playing" || type === "paused";
    const match = isSeated ? activity : undefined;
    const world = (match ?? this.#seated?.match)?.world;
    const players = match ? this.pointOfView.controlled : [];
    const isSame = match === this.#seated?.match && `${players}` === `${this.#seated?.players}`;
    if (world && !isSame) this.devices.seat(world, players);
    this.#seated = match && { match, players };
  }

  /** Stops a game with secrets until the device has been passed to whoever is next. */
  #awaitHolder(): void {
    if (this.#state.type !== "playing" || this.pointOfView.awaited === undefined) return;
    this.notices.clear("message");
    this.pause();
  }

  #cut(): void {
    this.loop.cut();
    this.notices.clear();
    this.events.emit("cut", undefined);
  }

  #showTitle(): void {
    const setup = this.game.menu?.attract;
    const state = this.#state;
    // A choice in the menu does not begin the attract mode again.
    if (setup && state.type === "title" && !state.activity.world.ending) return;
    const activity = new Attract(setup ? this.next.world(setup) : this.next.preview(), !!setup);
    this.#enter({ type: "title", activity });
    if (setup) this.#open(activity);
  }

  #begin(match: LiveGame): void {
    this.play(match, isSlow(match) ? "countdown" : "playing", true);
    this.#open(match);
  }

  #open(activity: Activity): void {
    this.#tell("start", activity);
    this.#announce(activity, activity.world.openingEvents);
  }

  #pause({ type, activity }: State & { type: "playing" | "countdown" }, isFrozen: boolean): void {
    this.#enter({ type: "paused", activity, needsCountdown: type === "countdown", isFrozen });
    this.#tell("pause", activity);
  }

  /** Every step comes through here, whoever asked for it, so no ending is missed. */
  #stepped(activity: Activity, events: readonly GameEvent[]): void {
    const { match } = this;
    const hasEnded = !!(match?.recorder.world ?? activity.world).ending;
    this.#isStepOwed = false;
    if (match && hasEnded) this.#enter({ type: "ending", activity: match, result: match.settle() });
    this.#announce(activity, events);
    this.#awaitHolder();
    if (!hasEnded) return;
    const [message] = endingLines(activity.world, this.words);
    if (activity.mode === "replay") this.notices.add("news", message);
    this.#tell("end", activity, match?.recorder.world);
  }

  /** Makes the moves that come with time alone. */
  #followTime(seconds: number): void {
    const state = this.#state;
    const hasFinished = this.loop.afterEnd > (this.game.menu?.ending?.delay ?? 0);
    if (state.type === "title" && hasFinished && state.activity.isMoving) this.#showTitle();
    else if (state.type === "ending" && hasFinished) {
      this.#enter({ ...state, type: "ended", isArmed: false });
    } else if (state.type === "ended" && !state.isArmed) {
      this.#endingGuard.advance(seconds, this.devices.isAnyHeld);
      if (this.#endingGuard.isArmed) this.#enter({ ...state, isArmed: true });
    } else if (state.type === "countdown" && this.#age >= SECONDS_A_COUNT) {
      const { activity, count } = state;
      // A slow game is played by tapping, and its first step would come before the next tap.
      if (!isSlow(activity)) this.devices.forgetTaps();
      this.#enter(count > 1 ? { ...state, count: count - 1 } : { type: "playing", activity });
    }
  }

  #announce({ world, mode }: Activity, all: readonly GameEvent[]): void {
    const events = this.pointOfView.receive(all);
    for (const message of mode === "attract" ? [] : events.filter(messageEvent.is)) {
      this.notices.add("message", this.pointOfView.addressed(message));
    }
    this.events.emit("events", { world, mode, events });
    for (const event of events) this.events.emit("event", { world, mode, event });
  }

  #tell(type: "start" | "pause" | "resume" | "end", activity: Activity, world?: World): void {
    this.events.emit(type, { world: world ?? activity.world, mode: activity.mode });
  }
}

function isSlow({ world: { rate } }: Activity): boolean {
  return rate !== "turns" && rate <= SLOW_RATE;
}
