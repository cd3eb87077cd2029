import type { Drawing, GameEvent, World } from "@cosmic/core";

/** Something to watch: a game in play, a replay, or the backdrop of the start menu. */
export interface Show {
  readonly world: World;
  /** Set when the game has thrown: the last picture stays, and nothing more is drawn. */
  readonly isBroken?: boolean;
  /** Whether a step can be taken now. It may be waiting for a turn or a bot, or be over. */
  isReady(): boolean;
  step(): readonly GameEvent[];
  /** Lays out the controls that it needs. */
  furnish?(): void;
  /** More to draw over the world. */
  overlay?(): Drawing;
  /** Offers a key that no action wanted, or a gamepad button as `PadA`. Says if it was used. */
  press?(code: string, isRepeat: boolean): boolean;
  /** Called once the world has ended and its last animation has had its time. */
  finish?(): void;
  close?(): void;
}
