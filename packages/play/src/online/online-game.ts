import {
  type GameEvent,
  type Input,
  messageEvent,
  profileEvent,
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
import type { ChangeCounts } from "../storage/profile.ts";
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
  log: readonly LogLine[] = [];
  readonly #context: OnlineContext;
  readonly #wasSettled: boolean;
  /** What the last update brought, until the session takes it as a step. */
  #news: readonly GameEvent[] | undefined;
  #secondsSinceStep = Number.POSITIVE_INFINITY;
  #hasToldEnding: boolean;
  /** The changes to the profile that the match has asked for. */
  #changes: ChangeCounts = {};

  /** @param id The same after a reload, so that its result counts once. */
  constructor(
    context: OnlineContext,
    readonly match: OnlineMatch,
    readonly id: string,
  ) {
    this.#context = context;
    this.#wasSettled = context.stores.finished.has(id);
    this.#hasToldEnding = !!match.confirmed.ending;
    this.lineup = new LocalPlayers(context.devices);
    this.lineup.follow(match.confirmed, context.peer.player);
  }

  get world(): World {
    return this.match.world;
  }

  get recorder(): Recorder {
    return this.match.recorder;
  }

  get mode(): PlayMode {
    return this.lineup.people.length > 0 && !this.#wasSettled ? "live" : "watching";
  }

  get status(): string {
    return statusOf(this.#context.peer, this.#context.words);
  }

  /** A seat's input. Each turn is on show for its time, however quickly the next is decided. */
  read(world: World, seat: number): Input | undefined {
    const isBeingShown = world.rate === "turns" && this.#turnShown < 1;
    return isBeingShown ? undefined : this.lineup.read(world, seat);
  }

  pace(seconds: number, step: () => boolean): number {
    if (this.#context.peer.match === this.match && !this.#news) this.#update();
    this.#secondsSinceStep += seconds;
    step();
    return this.world.rate === "turns" ? this.#turnShown : this.match.blend;
  }

  isReady(): boolean {
    return !!this.#news;
  }

  step(): readonly GameEvent[] {
    const events = this.#news ?? [];
    this.#news = undefined;
    return events;
  }

  /** The relay keeps the game. */
  save(): void {}

  /** High scores are for games on this machine, whose setup the player chose. */
  settle(): Result {
    const { world } = this.recorder;
    const { peer, stores } = this.#context;
    const [person] = this.lineup.people;
    if (person !== undefined && !stores.finished.has(this.id)) {
      stores.profile.pay(world, person);
      stores.finished.add(this.id);
      peer.setProfile(stores.profile.read());
    }
    return { scores: scoresOf(world), best: undefined, isNewBest: false };
  }

  rematch(): undefined {
    this.#context.peer.rematch();
  }

  close(): void {
    this.lineup.close();
  }

  get #turnShown(): number {
    return Math.min(this.#secondsSinceStep / turnSecondsOf(this.world.game), 1);
  }

  #update(): void {
    const [{ peer }, { match }] = [this.#context, this];
    const [shown, { time }] = [this.world.steps, match.confirmed];
    const isBehind = (): boolean => peer.status === "catching-up";
    const wasBehind = isBehind();
    const events = peer.update();
    const { confirmed } = match;
    const lines = logLinesOf(confirmed, events);
    if (lines.length > 0) this.log = [...this.log, ...lines].slice(-LOG_LINES);
    this.#changeProfile(events);
    const hasStepped = this.world.steps !== shown;
    if (hasStepped) {
      this.#secondsSinceStep = 0;
      this.lineup.thinkAhead(this.world);
    }
    const isLate = wasBehind || isBehind() || confirmed.time - time > STALE_AFTER;
    const news = match.isRecap ? [] : isLate ? events.filter(isWorthTellingLate) : events;
    const hasJustEnded = !!confirmed.ending && !this.#hasToldEnding;
    this.#hasToldEnding ||= hasJustEnded;
    if (hasStepped || hasJustEnded || events.length > 0) this.#news = news;
  }

  #changeProfile(events: readonly GameEvent[]): void {
    const { profile } = this.#context.stores;
    for (const { player, change } of events.filter(profileEvent.is)) {
      if (!this.lineup.people.includes(player)) continue;
      // A recap repeats what was applied before a reload. Anything later is new.
      const asked = this.match.isRecap ? this.#changes : profile.appliedBy(this.id);
      this.#changes = profile.change(this.id, change, asked);
    }
  }
}

/** A page must hear of the game's own events however late. Old messages belong only in the log. */
function isWorthTellingLate(event: GameEvent): boolean {
  return !soundEvent.is(event) && !messageEvent.is(event);
}
