import type { Input, World } from "@cosmic/core";

/** What a {@link Peer} takes. */
export interface PeerOptions {
  /** A secret of 16 to 128 characters. Whoever brings it back to the room gets this peer's seats. */
  readonly token: string;
  /** What the others see. It is cut to 24 characters. */
  readonly name?: string;
  /** This player's profile. The others get only what the game's `profile.share` makes of it. */
  readonly profile?: unknown;
  /**
   * Whether the first match may begin as soon as the room is full. Defaults to true, as suits a
   * program. For a person give false, and call `start` when the host asks.
   */
  readonly autoStart?: boolean;
  /** Whether to take the seats of a connected peer with this token, or fail. Defaults to true. */
  readonly takeOver?: boolean;
  /** Whether to make the room if there is none. Defaults to true. */
  readonly create?: boolean;
  /** The seed, if this peer makes the room. Defaults to 0. */
  readonly seed?: number;
  /** The setup, if this peer makes the room. A profile in it is left out. */
  readonly setup?: object;
  /** A multiple of the game's rate, if this peer makes the room. Defaults to 1. */
  readonly speed?: number;
  /** Seconds from starting a match to its first step, if this peer makes the room. Defaults to 0.25. */
  readonly countdown?: number;
  /** Finishes at exactly this step, if the game has not ended by then. */
  readonly steps?: number;

  /** Milliseconds on a steady clock, such as `performance.now()`. */
  now(): number;

  /**
   * The next input of one of this peer's seats. In real time it is asked once for each step, and
   * `undefined` is at rest. In a game of turns it is asked at each update until it gives one,
   * unless the turn is another seat's to choose.
   */
  input(world: World, seat: number): Input | undefined;

  /** Called just before the step that leads to the world to draw, for a `Viewer` to remember. */
  beforeStep?(world: World): void;
}
