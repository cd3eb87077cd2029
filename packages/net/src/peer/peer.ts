import { type Game, type GameEvent, World } from "@cosmic/core";
import { messageOf } from "@cosmic/core/internal";
import { cleanName, PROTOCOL_VERSION, type RoomSeat, type RoomTerms } from "../protocol/fields.ts";
import {
  type Arrival,
  type MatchNews,
  malformed,
  type RelayMessage,
  type RoomView,
} from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import { DrawnMatch } from "./drawn-match.ts";
import { type Link, RelayLink } from "./link.ts";
import type { MatchContext, OnlineMatch, PeerMatch } from "./match.ts";
import type { PeerOptions } from "./options.ts";
import { RollbackMatch } from "./rollback-match.ts";
import { sharedProfile, startWorld, termsOf, withoutProfile } from "./terms.ts";

/** Where a peer has got to. */
export type PeerStatus =
  ("connecting" | "lobby" | "countdown") | ("catching-up" | "playing" | "finished" | "failed");

/**
 * One machine's part in an online game. It does no input or output: `connect` carries its messages.
 * @example
 * const peer = new Peer(game, { token: crypto.randomUUID(), now: () => performance.now(), input });
 * connect(peer, "ws://127.0.0.1:4174/friday");
 * const events = peer.update(); // each frame; then draw peer.match?.world
 */
export class Peer {
  /** The terms that this peer would make a room on. */
  readonly proposal: RoomTerms;
  readonly #game: Game;
  readonly #options: PeerOptions;
  readonly #link: RelayLink;
  #name: string;
  #terms: RoomTerms | undefined;
  #preview: World | undefined;
  #profile: string;
  #room: RoomView = { seats: [], watchers: 0, match: 0, isPlaying: false, player: null };
  #match: PeerMatch | undefined;
  /** The match after which this peer has said that it is ready, to say so again after a cut. */
  #readyAfter: number | undefined;

  /** @throws `StateError` if the game refuses the setup. */
  constructor(game: Game, options: PeerOptions) {
    const { seed, setup, countdown = 0.25, speed, name = "" } = options;
    const world = World.start(game, { seed, setup: withoutProfile(game, setup) });
    this.proposal = termsOf(world, { countdown, speed });
    this.#profile = sharedProfile(game, options.profile);
    this.#game = game;
    this.#options = options;
    this.#name = cleanName(name);
    this.#link = new RelayLink({
      now: () => options.now(),
      greet: () => this.#join(),
      poll: () => this.#match?.poll(),
      handle: (message) => this.#handle(message),
    });
  }

  /** The connection to the relay. */
  get link(): Link {
    return this.#link;
  }

  /** What the room plays, once the relay has said. */
  get terms(): RoomTerms | undefined {
    return this.#terms;
  }

  /** A world on those terms, for a lobby to show. It has another seed, so it gives nothing away. */
  get preview(): World | undefined {
    return this.#preview;
  }

  /** The room's seats, in the game's order of players. A peer that has none of them watches. */
  get seats(): readonly RoomSeat[] {
    return this.#room.seats;
  }

  /** The seat of this peer's person in the match, for `sceneOf`. A watcher has none. */
  get player(): number | undefined {
    return this.#room.player ?? undefined;
  }

  /** Whether the room is playing a match. Its other players may be, after this peer has stopped. */
  get isMatchOn(): boolean {
    return this.#room.isPlaying;
  }

  /** Whether this peer is the host, no match is on, and enough players are there for `start`. */
  get canStart(): boolean {
    const { seats, isPlaying } = this.#room;
    const present = seats.filter(({ isPresent }) => isPresent).length;
    const isHost = seats.some(({ isMine, isHost }) => isMine && isHost);
    return isHost && !isPlaying && present >= (this.#terms?.minPlayers ?? 0);
  }

  /** How many peers have no seat. */
  get watchers(): number {
    return this.#room.watchers;
  }

  /** The match that is being played, or was last. */
  get match(): OnlineMatch | undefined {
    return this.#match;
  }

  /** Why the link has ended for good, if it has. */
  get failure(): OnlineError | undefined {
    return this.#link.failure;
  }

  /** After a failure, settled steps are still played, and a match that they finish is finished. */
  get status(): PeerStatus {
    const match = this.#match;
    if (this.failure?.reason === "parted" || this.failure?.reason === "crashed") return "failed";
    if (match?.isFinished) return "finished";
    if (this.failure && !match?.hasStepsInHand) return "failed";
    if (!match) return this.seats.length > 0 ? "lobby" : "connecting";
    if (match.countdown > 0) return "countdown";
    return match.isBehind ? "catching-up" : "playing";
  }

  /**
   * Moves the match on to the present, and says what has happened. Call it once a frame. Each event
   * is given once, however often its step is run again.
   * @throws `FlyerError` if a flyer throws in the confirmed world. The peer has then left the room.
   */
  update(): GameEvent[] {
    if (!this.#match || this.status === "failed") return [];
    const { seats, isPlaying } = this.#room;
    const mine = seats.flatMap(({ isMine }, at) => (isMine && isPlaying ? [at] : []));
    try {
      return this.#match.update(mine, this.player);
    } catch (error) {
      // The others must not wait for a game that cannot go on.
      const isOnline = error instanceof OnlineError;
      this.#link.leave(isOnline ? error : new OnlineError("crashed", messageOf(error)));
      throw error;
    }
  }

  /** Changes the name that the others see. */
  rename(name: string): void {
    this.#name = cleanName(name);
    this.#link.send(["name", this.#name]);
  }

  /** Changes the profile that this player brings to the next match. */
  setProfile(profile: unknown): void {
    this.#profile = sharedProfile(this.#game, profile);
    this.#link.send(["profile", this.#profile]);
  }

  /** Between matches, takes a free seat for a bot. A player's peer gives its input. */
  seatBot(seat: number, name: string): void {
    this.#link.send(["bot", seat, name]);
  }

  /** Between matches, frees the seat of one of this peer's bots. The host may free any other seat. */
  freeSeat(seat: number): void {
    this.#link.send(["free", seat]);
  }

  /** Starts a match with whoever is there, if `canStart`. */
  start(): void {
    this.#link.send(["begin", this.#room.match]);
  }

  /**
   * Asks for another match, on a new seed. It begins when every player has asked. A watcher whose
   * seat was freed asks for one again.
   */
  rematch(): void {
    if (this.#match && !this.#match.isFinished) return;
    this.#readyAfter = this.#match?.number ?? 0;
    this.#link.send(["ready", this.#readyAfter]);
  }

  /** Gives up this peer's seats, and ends the link. */
  leave(): void {
    this.#link.leave();
  }

  #join(): void {
    const { token, create = true, autoStart = true, takeOver = true } = this.#options;
    const [match, hasJoined] = [this.#match, !!this.#terms];
    const arrival: Arrival = {
      token,
      name: this.#name,
      profile: this.#profile,
      // A room that went while the link was down must not come back empty.
      create: create && !hasJoined,
      autoStart,
      takeOver: takeOver || hasJoined,
      terms: this.proposal,
      resume: match ? [match.number, match.received] : [0, 0],
    };
    this.#link.send(["join", PROTOCOL_VERSION, arrival]);
    match?.resume();
  }

  #handle(message: RelayMessage): void {
    if (message[0] === "welcome") this.#welcome(message[1]);
    else if (message[0] === "room") this.#noteRoom(message[1]);
    else if (message[0] !== "pong" && message[0] !== "closed") this.#handleNews(message);
  }

  #welcome(terms: RoomTerms): void {
    // A room that this copy of the game cannot play is better refused now than after the wait.
    this.#preview ??= startWorld(this.#game, terms, ~terms.seed >>> 0);
    this.#terms = terms;
    if (this.#readyAfter !== undefined) this.#link.send(["ready", this.#readyAfter]);
  }

  /** One who slept through the ending may have lost their seat, but still played that match. */
  #noteRoom(room: RoomView): void {
    const isSameMatch = room.match === this.#room.match && !room.isPlaying;
    this.#room = { ...room, player: room.player ?? (isSameMatch ? this.#room.player : null) };
  }

  #handleNews(news: MatchNews): void {
    const isStart = news[0] === "start" || news[0] === "drawn";
    if (isStart && news[1] !== this.#match?.number) this.#match = this.#newMatch(news);
    else if (this.#match) this.#match.handle(news);
    else throw malformed(`${news[0]} came before start`);
  }

  #newMatch(news: Extract<MatchNews, { 0: "start" | "drawn" }>): PeerMatch {
    if (!this.#terms) throw malformed("start came before welcome");
    const context: MatchContext = {
      game: this.#game,
      terms: this.#terms,
      number: news[1],
      link: this.#link,
      options: this.#options,
      player: () => this.player,
    };
    if (news[0] === "drawn") return new DrawnMatch(context, news);
    return new RollbackMatch(context, news);
  }
}
