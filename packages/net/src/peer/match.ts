import type { Game, GameEvent, Recorder, World } from "@cosmic/core";
import type { RoomTerms } from "../protocol/fields.ts";
import type { MatchNews } from "../protocol/messages.ts";
import type { RelayLink } from "./link.ts";
import type { PeerOptions } from "./options.ts";

/** One playing of a game in a room, as one peer has it. */
export interface OnlineMatch {
  /** Counts from 1 in each room. */
  readonly number: number;
  /** The world to draw. It may be a prediction, and another object after any update. */
  readonly world: World;
  /** How far the last step of `world` should be shown to have got, from 0 to 1. */
  readonly blend: number;
  /** The world that all peers share. Take the score and the ending from this one. */
  readonly confirmed: World;
  /** Has a replay of the confirmed world, from the seed or from the save that this peer was sent. */
  readonly recorder: Recorder;
  /** Seconds until the first step, or 0. */
  readonly countdown: number;
  /** Seconds between giving input and seeing it. It is 0 unless the link or the machine is slow. */
  readonly inputDelay: number;
  /** Whether this peer has finished, and the other players' hashes have been checked that far. */
  readonly isAgreed: boolean;
  /** Whether the last update's events are from before this peer arrived, as after a reload. */
  readonly isRecap: boolean;
  /** In a game of turns, the seats that have something to decide, but for any here that have. */
  readonly waitingFor: readonly number[];
  /** Seconds until this turn's time is up, if turns have a limit. */
  readonly turnSecondsLeft: number | undefined;
}

/** What a match needs from its peer. */
export interface MatchContext {
  readonly game: Game;
  readonly terms: RoomTerms;
  readonly number: number;
  readonly link: RelayLink;
  readonly options: PeerOptions;
  /** The seat of this peer's person, if it has one. */
  player(): number | undefined;
}

/** A match, as its peer works it. */
export interface PeerMatch extends OnlineMatch {
  readonly isFinished: boolean;
  /** Whether steps are waiting, here or at the relay, that should be past by now. */
  readonly isBehind: boolean;
  /** Whether the confirmed world has steps to take, with no more word from the relay. */
  readonly hasStepsInHand: boolean;
  /** How many steps it has been sent. After a cut it asks for the rest. */
  readonly received: number;
  handle(message: MatchNews): void;
  /** The link has opened again. */
  resume(): void;
  /** Called several times a second, drawing or not. */
  poll(): void;
  /** @param seats Those whose input this peer gives. */
  update(seats: readonly number[], player: number | undefined): GameEvent[];
}
