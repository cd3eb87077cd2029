import {
  type Drawing,
  type GameEvent,
  messageEvent,
  type Recorder,
  soundEvent,
  type World,
} from "@cosmic/core";
import type { OnlineMatch, Peer } from "@cosmic/net";
import type { LiveGame, PlayMode, Result } from "../activities/activity.ts";
import type { InputDevices } from "../input/input-devices.ts";
import { LOG_LINES, type LogLine, logLinesOf } from "../log.ts";
import { turnSecondsOf } from "../session/game-loop.ts";
import { scoresOf } from "../storage/high-scores.ts";
import type { Stores } from "../storage/stores.ts";
import { LocalPlayers } from "./local-players.ts";
import { statusOf } from "./status.ts";
import type { RoomWords } from "./words.ts";

/** A frame that covers more seconds than this, or more turns, is catching up after a stall. */
const STALE_AFTER = 2;

/** What an {@link OnlineGame} needs from its room. */
export interface OnlineContext {
  readonly peer: Peer;
  readonly words: RoomWords;
  readonly devices: InputDevices;
  readonly stores: Stores;
}

/** One match of a room, as the session runs it. Its pace is the relay's. */
export class OnlineGame implements LiveGame {
  readonly lineup: LocalPlayers;
  readonly mode: PlayMode;
  readonly recorder: Recorder;
  log: readonly LogLine[] = [];
  readonly #context: OnlineContext;
  /** What the last update brought, until the session takes it as a step. */
  #news: readonly GameEvent[] | undefined;
  #secondsSinceStep = Number.POSITIVE_INFINITY;

  /** @param id The same after a reload, so that its result counts once. */
  constructor(
    context: OnlineContext,
    readonly match: OnlineMatch,
    readonly id: string,
  ) {
    this.#context = context;
    this.lineup = new LocalPlayers(context.peer.seats, context.devices);
    const isPlayer = this.lineup.people.length > 0 && !context.stores.finished.has(id);
    this.mode = isPlayer ? "live" : "watching";
    this.recorder = match.recorder;
  }

  get world(): World {
    return this.match.world;
  }

  get status(): string {
    const { waitingFor } = this.match;
    const isWaiting = waitingFor.length > 0 && !waitingFor.includes(this.lineup.people[0] ?? -1);
    return statusOf(this.#context.peer, isWaiting, this.#context.words);
  }

  pace(seconds: number, step: () => boolean): number {
    if (this.#context.peer.match === this.match && !this.#news) this.#update();
    this.#secondsSinceStep += seconds;
    step();
    const { rate, game } = this.world;
    if (rate !== "turns") return this.match.blend;
    return Math.min(this.#secondsSinceStep / turnSecondsOf(game), 1);
  }

  isReady(): boolean {
    return !!this.#news;
  }

  step(): readonly GameEvent[] {
    const events = this.#news ?? [];
    this.#news = undefined;
    return events;
  }

  overlay(): Drawing {
    return this.lineup.draw();
  }

  /** The relay keeps the game. */
  save(): void {}

  /** High scores are for games on this machine, whose setup the player chose. */
  settle(): Result {
    const { world } = this.recorder;
    const { profile, finished } = this.#context.stores;
    const [person] = this.lineup.people;
    if (!finished.has(this.id)) {
      if (person !== undefined) profile.pay(world, person);
      // A watcher's counts too, since they may have been given a seat by the time that they reload.
      finished.add(this.id);
    }
    return { scores: scoresOf(world), best: undefined, isNewBest: false };
  }

  rematch(): undefined {
    if (this.recorder.world.ending) this.#context.peer.rematch();
  }

  close(): void {
    this.lineup.close();
  }

  #update(): void {
    const { peer } = this.#context;
    const { confirmed } = this.match;
    const [shown, time, wasBehind] = [
      this.world.steps,
      confirmed.time,
      peer.status === "catching-up",
    ];
    const hadEnded = !!confirmed.ending;
    const events = peer.update();
    const lines = logLinesOf(confirmed, events);
    if (lines.length > 0) this.log = [...this.log, ...lines].slice(-LOG_LINES);
    const hasStepped = this.world.steps !== shown;
    if (hasStepped) {
      this.#secondsSinceStep = 0;
      this.lineup.thinkAhead(this.world);
    }
    const isLate =
      wasBehind || peer.status === "catching-up" || confirmed.time - time > STALE_AFTER;
    const news = this.match.isRecap ? [] : isLate ? events.filter(isWorthTellingLate) : events;
    const hasJustEnded = !hadEnded && !!confirmed.ending;
    if (hasStepped || hasJustEnded || events.length > 0) this.#news = news;
  }
}

/** A page must hear of the game's own events however late. Old messages belong only in the log. */
function isWorthTellingLate(event: GameEvent): boolean {
  return !soundEvent.is(event) && !messageEvent.is(event);
}
