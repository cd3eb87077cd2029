import type { Drawing, GameEvent, World } from "@cosmic/core";

/** Whose play is on show: a person's, bots' alone, a recording, or nobody's behind the title. */
export type Mode = "live" | "bot" | "replay" | "attract";

/** What a session runs: a game, a replay or the attract mode. */
export interface Activity {
  /** The world to draw. It may be another one after any step. */
  readonly world: World;
  /** The world whose ending and scores count, where that is not the one drawn. */
  readonly result?: World;
  readonly mode: Mode;
  /** False where time goes on whatever this player does. */
  readonly canPause?: boolean;
  /** Whether a step can be taken now. It may be waiting for a turn or a bot, or be over. */
  isReady(): boolean;
  step(): readonly GameEvent[];
  /**
   * Takes the place of the loop's own pacing. It calls `step` for each step that is to be shown,
   * and returns how far the picture should be from the step before, at 0, to the latest, at 1.
   */
  pace?(seconds: number, step: () => boolean): number;
  /** More to draw over the world. */
  overlay?(): Drawing;
  close(): void;
}
