import { type Game, type GameEvent, type Input, World } from "@cosmic/core";
import { cleanName, PROTOCOL_VERSION, type RoomSeat, type RoomTerms } from "../protocol/fields.ts";
import { type Arrival, malformed, type RelayMessage } from "../protocol/messages.ts";
import type { OnlineError } from "../protocol/online-error.ts";
import { type Link, RelayLink } from "./link.ts";
import { type OnlineMatch, PeerMatch } from "./match.ts";
import { startWorld, termsOf } from "./terms.ts";

/** What a {@link Peer} takes. */
export interface PeerOptions {
  /** A secret of 16 to 128 characters. Whoever brings it back to the room gets this peer's seats. */
  readonly token: string;
  /** What the others see. It is cut to 24 characters. */
  readonly name?: string;
  /** Whether to make the room if there is none. Defaults to true. */
  readonly create?: boolean;
  /** The seed, if this peer makes the room. Defaults to 0. */
  readonly seed?: number;
  /** The setup, if this peer makes the room. */
  readonly setup?: object;
  /** Seconds from a full room to the first step, if this peer makes the room. Defaults to 0.25. */
  readonly countdown?: number;
  /** Finishes at exactly this step, if the game has not ended by then. */
  readonly steps?: number;

  /** Milliseconds on a steady clock, such as `performance.now()`. */
  now(): number;

  /**
   * The next input of one of this peer's seats. In real time it is asked once for each step, and
   * `undefined` is at rest. In a game of turns it is asked at each update until it gives one.
   */
  input(world: World, seat: number): Input | undefined;

  /** Called just before the step that leads to the world to draw, for a `Viewer` to remember. */
  beforeStep?(world: World): void;
}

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
  #seats: readonly RoomSeat[] = [];
  #watchers = 0;
  #match: PeerMatch | undefined;
  #wantsRematch = false;

  /** @throws `StateError` if the game refuses the setup. */
  constructor(game: Game, options: PeerOptions) {
    const { seed, setup, countdown = 0.25, name = "" } = options;
    this.proposal = termsOf(World.start(game, { seed, setup }), countdown);
    this.#game = game;
    this.#options = options;
    this.#name = cleanName(name);
    this.#link = new RelayLink({
      now: () => options.now(),
      greet: () => this.#join(),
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

  /** The world that those terms begin with, for a lobby to describe. */
  get preview(): World | undefined {
    return this.#preview;
  }

  /** The room's seats, in the game's order of players. A peer that has none of them watches. */
  get seats(): readonly RoomSeat[] {
    return this.#seats;
  }

  /** How many peers have no seat. */
  get watchers(): number {
    return this.#watchers;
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
    if (this.failure?.reason === "parted") return "failed";
    if (match?.isFinished) return "finished";
    if (this.failure && !match?.hasStepsInHand) return "failed";
    if (!match) return this.#seats.length > 0 ? "lobby" : "connecting";
    if (match.countdown > 0) return "countdown";
    return match.isBehind ? "catching-up" : "playing";
  }

  /**
   * Moves the match on to the present, and says what has happened. Call it once a frame. Each event
   * is given once, however often its step is run again.
   * @throws `FlyerError` if a flyer throws in the confirmed world.
   */
  update(): GameEvent[] {
    if (!this.#match || this.status === "failed") return [];
    return this.#match.update(this.#seats.flatMap((seat, at) => (seat.isMine ? [at] : [])));
  }

  /** Changes the name that the others see. */
  rename(name: string): void {
    this.#name = cleanName(name);
    this.#link.send(["name", this.#name]);
  }

  /** Between matches, takes a free seat for a bot. This peer gives its input. */
  seatBot(seat: number, name: string): void {
    this.#link.send(["bot", seat, name]);
  }

  /** Between matches, frees the seat of one of this peer's bots. */
  removeBot(seat: number): void {
    this.#link.send(["bot", seat, null]);
  }

  /** Asks for another match, on a new seed. It begins when every seat has asked. */
  rematch(): void {
    this.#wantsRematch = true;
    this.#link.send(["ready"]);
  }

  /** Gives up this peer's seats, and ends the link. */
  leave(): void {
    this.#link.leave();
  }

  #join(): void {
    const { token, create = true } = this.#options;
    const match = this.#match;
    const arrival: Arrival = {
      token,
      name: this.#name,
      // A room that went while the link was down must not come back empty.
      create: create && !this.#terms,
      terms: this.proposal,
      resume: match ? [match.number, match.settled.steps] : [0, 0],
    };
    this.#link.send(["join", PROTOCOL_VERSION, arrival]);
    match?.resume();
  }

  #handle(message: RelayMessage): void {
    const match = this.#match;
    if (message[0] === "welcome") {
      // A room that this copy of the game cannot play is better refused now than after the wait.
      this.#preview ??= startWorld(this.#game, message[1], message[1].seed);
      this.#terms = message[1];
    } else if (message[0] === "seats") {
      [, this.#seats, this.#watchers] = message;
    } else if (message[0] === "start") {
      this.#start(message[1], message[2], message[3]);
    } else if (!match) {
      throw malformed(`${message[0]} came before start`);
    } else if (message[0] === "agreed") {
      match.isAgreed = true;
    } else if (message[0] === "settled" || message[0] === "history") {
      match.settle(message[1], message[2], message[0] === "settled");
      if (message[0] === "history") this.#link.send(["more"]);
    }
  }

  #start(number: number, seed: number, startsAt: number): void {
    if (!this.#terms) throw malformed("start came before welcome");
    if (number === this.#match?.number) {
      if (this.#wantsRematch) this.rematch();
      return;
    }
    const options = this.#options;
    this.#wantsRematch = false;
    this.#match = new PeerMatch({
      number,
      world: startWorld(this.#game, this.#terms, seed),
      startsAt,
      lastStep: options.steps ?? Number.POSITIVE_INFINITY,
      link: this.#link,
      now: () => options.now(),
      input: (world, seat) => options.input(world, seat),
      beforeStep: (world) => options.beforeStep?.(world),
    });
  }
}
