import { type Drawing, type GameEvent, Recorder, type World } from "@cosmic/core";
import type { Clock } from "../clock.ts";
import type { InputDevices } from "../input/input-devices.ts";
import { LOG_LINES, type LogLine, logLinesOf } from "../log.ts";
import { joined, messageOf } from "../phrases.ts";
import { HUMAN, Lineup } from "../seats/lineup.ts";
import { scoresOf } from "../storage/high-scores.ts";
import type { GameDetails, SaveSlot } from "../storage/saved-games.ts";
import type { Stores } from "../storage/stores.ts";
import type { SessionWords } from "../words.ts";
import type { LiveGame, PlayMode, Result } from "./activity.ts";
import { describeGame, seatName } from "./descriptions.ts";
import type { NextGame } from "./next-game.ts";

/** What a {@link LocalGame} needs from its session. */
export interface GameContext {
  readonly devices: InputDevices;
  readonly stores: Stores;
  readonly clock: Clock;
  readonly words: SessionWords;
  readonly next: NextGame;
  /** Takes the steps that were waiting for a bot. */
  catchUp(): void;
  warn(text: string): void;
}

/** A game on this machine, recorded as it goes. */
export class LocalGame implements LiveGame {
  readonly world: World;
  readonly lineup: Lineup;
  readonly mode: PlayMode;
  readonly status: string;
  readonly isFromFile: boolean;
  log: readonly LogLine[];
  readonly #context: GameContext;
  readonly #id: string;
  readonly #slot: SaveSlot;
  #isRanked: boolean;
  /** The world's `steps` when it was last stored. */
  #savedAt: number | undefined;
  #isStepForced = false;
  #hasWarned = false;
  #result: Result | undefined;

  /** @param details `name` is that of the record that it is continued from, if it is. */
  constructor(
    context: GameContext,
    readonly recorder: Recorder,
    details: Partial<GameDetails> & { readonly name?: string },
  ) {
    const { words, clock, stores } = context;
    this.#context = context;
    this.world = recorder.world;
    this.lineup = new Lineup(this.world, details.seats ?? []);
    this.mode = this.lineup.people.length > 0 ? "live" : "bot";
    const bots = [...new Set(this.lineup.labels)].filter((label) => label !== HUMAN);
    this.status = joined(...bots.map((label) => words.botPlays(seatName(label, words))));
    this.log = details.log ?? logLinesOf(this.world, this.world.openingEvents);
    this.#id = details.id ?? clock.newId();
    this.isFromFile = details.isFromFile ?? false;
    this.#isRanked = details.isRanked ?? !this.isFromFile;
    this.#slot = stores.games.slot(details.name);
    if (details.name) this.#savedAt = this.world.steps;
  }

  isReady(): boolean {
    const { world, lineup } = this;
    if (world.ending || !lineup.areBotsReady(world, () => this.#context.catchUp())) return false;
    return this.#isStepForced || this.mode === "bot" || this.#context.devices.isReady(world);
  }

  /** Makes the next step wait for no turn, as the inspector does. The game is then unranked. */
  forceStep(): void {
    this.#isStepForced = true;
    this.#isRanked = false;
  }

  step(): GameEvent[] {
    const { world, lineup } = this;
    const events = this.recorder.step(...lineup.read(world, this.#context.devices));
    const lines = logLinesOf(world, events);
    if (lines.length > 0) this.log = [...this.log, ...lines].slice(-LOG_LINES);
    this.#isStepForced = false;
    lineup.thinkAhead(world);
    return events;
  }

  overlay(): Drawing {
    return this.lineup.draw();
  }

  save(): void {
    const { world } = this;
    // If its record has gone, another tab may have played it to the end.
    const isStored =
      this.#savedAt === world.steps &&
      (!this.#slot.isEmpty || this.#context.stores.finished.has(this.#id));
    // Bots' games and untouched ones would only bury those that somebody has played.
    const isPlayed = this.#savedAt !== undefined || (world.steps > 0 && this.mode === "live");
    if (isStored || !isPlayed || world.ending || world.failure) return;
    try {
      this.#store();
    } catch (error) {
      if (!this.#hasWarned) this.#context.warn(this.#context.words.cannotSave(messageOf(error)));
      this.#hasWarned = true;
    }
  }

  settle(): Result {
    this.#result ??= this.#recordResult();
    return this.#result;
  }

  rematch(): LocalGame {
    const recorder = new Recorder(this.#context.next.world(this.world.setup));
    const details = { seats: this.lineup.labels, isFromFile: this.isFromFile };
    return new LocalGame(this.#context, recorder, details);
  }

  close(): void {
    this.lineup.close();
  }

  #store(): void {
    const { world } = this;
    const { words, clock } = this.#context;
    const isStored = this.#slot.write({
      id: this.#id,
      seats: this.lineup.labels,
      isRanked: this.#isRanked,
      isFromFile: this.isFromFile,
      log: this.log,
      description: describeGame(world, this.lineup.labels, words),
      date: clock.date(),
      save: world.save(),
    });
    if (isStored) this.#savedAt = world.steps;
  }

  /** The record goes last, so that the game is never gone without its result. */
  #recordResult(): Result {
    const { world } = this;
    const { stores } = this.#context;
    const scores = scoresOf(world);
    const bestBefore = stores.scores.table(world)[0]?.score;
    const [person] = this.lineup.people;
    if (this.#isRanked && person !== undefined && !stores.finished.has(this.#id)) {
      this.#rank(scores);
      stores.profile.pay(world, person);
      stores.finished.add(this.#id);
    }
    this.#slot.remove();
    const best = stores.scores.table(world)[0]?.score;
    return { scores, best, isNewBest: best !== bestBefore };
  }

  #rank(scores: readonly number[]): void {
    const { stores, clock } = this.#context;
    const { people, labels } = this.lineup;
    // Seats that outnumber the contestants share a score, which a bot must not have helped to earn.
    if (scores.length < labels.length && people.length < labels.length) return;
    const entries = scores.flatMap((score, player) => {
      // Contestants who outnumber the seats take turns in them.
      const isPerson = people.includes(player % labels.length);
      const counts = isPerson && score > 0 && score < Infinity;
      return counts ? { score, date: clock.date(), game: this.#id, player } : [];
    });
    stores.scores.enter(this.world, entries);
  }
}
