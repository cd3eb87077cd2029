import { checkpointEvent, type GameEvent, profileEvent, type World } from "@cosmic/core";
import type { Clock } from "../clock.ts";
import { LOG_LINES, type LogLine, logLinesOf } from "../log.ts";
import type { Lineup } from "../seats/lineup.ts";
import { scoresOf } from "../storage/high-scores.ts";
import type { ChangeCounts } from "../storage/profile.ts";
import {
  autosaveName,
  type GameDetails,
  type GameRecord,
  type Moment,
} from "../storage/saved-games.ts";
import type { Stores } from "../storage/stores.ts";
import type { SessionWords } from "../words.ts";
import type { Result } from "./activity.ts";
import { Autosave } from "./autosave.ts";
import { describeGame } from "./descriptions.ts";
import { rowsEarned } from "./ranking.ts";

/** A game this long, in seconds or turns, is not thrown away however often Restart is pressed. */
const LONG_GAME = 300;

/** What {@link Progress} needs from its session. */
export interface ProgressContext {
  readonly stores: Stores;
  readonly clock: Clock;
  readonly words: SessionWords;
  /** Tells the player in plain words, and the author the cause. */
  warn(text: string, cause?: unknown): void;
}

/** What is known of a game as it begins or goes on. `name` is its autosave's, if it has been saved. */
export type Origin = Partial<GameDetails & Moment> & { readonly name?: string };

/** All that is stored of one local game: its autosave, its checkpoint, its purchases and its result. */
export class Progress {
  readonly id: string;
  readonly isFromFile: boolean;
  isRanked: boolean;
  speed: number | undefined;
  log: readonly LogLine[];
  checkpoint: Moment | undefined;
  readonly #context: ProgressContext;
  readonly #world: World;
  readonly #lineup: Lineup;
  readonly #autosave: Autosave;
  #changes: ChangeCounts;
  /** The `#revision` that was last stored. */
  #saved: string | undefined;
  #isDiscarded = false;
  #hasWarned = false;

  constructor(context: ProgressContext, world: World, lineup: Lineup, origin: Origin) {
    this.#context = context;
    this.#world = world;
    this.#lineup = lineup;
    this.id = origin.id ?? context.clock.newId();
    this.isFromFile = origin.isFromFile ?? false;
    this.isRanked = origin.isRanked ?? !this.isFromFile;
    this.speed = origin.speed;
    this.log = origin.log ?? [];
    this.checkpoint = origin.checkpoint;
    this.#changes = origin.changes ?? {};
    this.#autosave = new Autosave(context.stores.games, origin.name ?? autosaveName(this.id));
    if (origin.name) this.#saved = this.#revision;
  }

  get details(): GameDetails {
    const { id, isRanked, isFromFile, speed, checkpoint } = this;
    return { id, seats: this.#lineup.labels, isRanked, isFromFile, speed, checkpoint };
  }

  get autosaveName(): string {
    return this.#autosave.name;
  }

  /** Whether the world is a person's game, and not a title, a shop or a game of bots. */
  get isSaved(): boolean {
    const world = this.#world;
    return this.#lineup.people.length > 0 && (world.game.menu?.isSaved?.(world) ?? true);
  }

  /** Does what a step's events ask for. */
  follow(events: readonly GameEvent[]): void {
    const lines = logLinesOf(this.#world, events);
    if (lines.length > 0) this.log = [...this.log, ...lines].slice(-LOG_LINES);
    const changes = events.filter(profileEvent.is).filter(({ player }) => player === this.#earner);
    for (const { change } of changes) {
      this.#changes = this.#context.stores.profile.change(this.id, change, this.#changes);
    }
    const isCheckpoint = events.some(checkpointEvent.is) && !this.#world.ending && this.isSaved;
    if (isCheckpoint) this.#trySaving(() => (this.checkpoint = this.#moment()));
    if (isCheckpoint || changes.length > 0) this.save();
  }

  /** The game as it stands, for a slot. @throws if the world cannot be saved. */
  record(moment = this.#moment()): GameRecord {
    return { ...this.details, ...moment, date: this.#context.clock.date() };
  }

  /** @throws what saving would, so that an author meets the fault on the step that makes it. */
  checkSavable(): void {
    try {
      this.#world.clone();
    } catch (error) {
      // The game stops on this, so no notice must say that it plays on.
      this.#hasWarned = true;
      throw error;
    }
  }

  save(): void {
    const { ending, failure, steps } = this.#world;
    if (ending || failure || this.#isDiscarded) return;
    // If its record has gone, another tab may have played it to the end.
    const isStored =
      this.#saved === this.#revision &&
      (!this.#autosave.isEmpty || this.#context.stores.finished.has(this.id));
    // Untouched games would only bury those that somebody has played.
    const isUntouched = steps === 0 && this.#saved === undefined;
    this.#trySaving(() => {
      if (!this.isSaved) this.#autosave.remove();
      else if (!isStored && !isUntouched && this.#autosave.write(this.record()))
        this.#saved = this.#revision;
    });
    this.#autosave.setCurrent(true);
  }

  /** The player has gone on to something else, so a reload does not come back here. */
  leave(): void {
    this.#autosave.setCurrent(false);
  }

  /** Of this game and an earlier one that Restart also left, discards the shorter. Gives the other. */
  keepLonger(earlier: Progress | undefined): Progress | undefined {
    this.save();
    if (this.#autosave.isEmpty) return earlier;
    if (!earlier || earlier.#autosave.isEmpty) return this;
    const [shorter, longer] =
      this.#world.time < earlier.#world.time ? [this, earlier] : [earlier, this];
    if (shorter.#world.time < LONG_GAME) {
      shorter.#autosave.remove();
      shorter.#isDiscarded = true;
    }
    return longer;
  }

  /** Records the result. A loss that can go back to a checkpoint is ranked, and is not yet paid. */
  settle(): Result {
    const world = this.#world;
    const { stores, clock } = this.#context;
    const bestBefore = stores.scores.table(world)[0]?.score;
    if (this.isRanked)
      stores.scores.enter(world, rowsEarned(world, this.#lineup, this.id, clock.date()));
    if (world.ending?.outcome === "lost" && this.checkpoint) {
      this.#autosave.write(this.record(this.checkpoint));
      this.#autosave.setCurrent(true);
    } else this.finish();
    const best = stores.scores.table(world)[0]?.score;
    return { scores: scoresOf(world), best, isNewBest: best !== bestBefore };
  }

  /** Pays the profile. The autosave goes last, so that the game is never gone without its result. */
  finish(): void {
    const { profile, finished } = this.#context.stores;
    const earner = this.#earner;
    if (earner !== undefined && !finished.has(this.id)) {
      profile.pay(this.#world, earner);
      finished.add(this.id);
    }
    this.checkpoint = undefined;
    this.#autosave.remove();
  }

  /** The player whose profile is stored here, if this game may change it. */
  get #earner(): number | undefined {
    return this.isRanked ? this.#lineup.people[0] : undefined;
  }

  /** Changes whenever the autosave would. */
  get #revision(): string {
    return `${this.#world.steps} ${this.speed}`;
  }

  #moment(): Moment {
    const description = describeGame(this.#world, this.#lineup.labels, this.#context.words);
    return { save: this.#world.save(), description, log: this.log, changes: this.#changes };
  }

  /** A world that cannot be saved plays on, and its last good save stays. */
  #trySaving(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      if (!this.#hasWarned) this.#context.warn(this.#context.words.notSaved, error);
      this.#hasWarned = true;
    }
  }
}
