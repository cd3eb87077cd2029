import type { Drawing, GameEvent, Recorder, World } from "@cosmic/core";
import type { LogLine } from "../log.ts";
import type { Lineup } from "../seats/lineup.ts";

/**
 * Whose play is on show: a person's, bots' alone, other people's online, a recording, or nobody's
 * behind the title.
 */
export type PlayMode = "live" | "bot" | "watching" | "replay" | "attract";

/** What a session runs: a game, a replay or the attract mode. */
export interface Activity {
  /** The world to draw. It may be another one after any step. */
  readonly world: World;
  readonly mode: PlayMode;
  /** The game's latest messages, oldest first. It is replaced at each change. */
  readonly log?: readonly LogLine[];
  /** Whether a step can be taken now. It may be waiting for a turn or a bot, or be over. */
  isReady(): boolean;
  step(): readonly GameEvent[];
  /**
   * Takes the place of the loop's own pacing. It calls `step` for each step that is to be shown,
   * and returns how far the picture should be from the step before, at 0, to the latest, at 1.
   * Such an activity has no speeds, runs on under the pause menu, and itself has the viewer remember.
   */
  pace?(seconds: number, step: () => boolean): number;
  /** More to draw over the world. */
  overlay?(): Drawing;
  close(): void;
}

/** A game that is being played, by people or by bots. */
export interface LiveGame extends Activity {
  /** Its world is the one whose ending and scores count, which need not be the one drawn. */
  readonly recorder: Recorder;
  readonly lineup: Pick<Lineup, "labels" | "people">;
  /** A line for hosts to keep in sight. */
  readonly status: string;
  /** Stores the game, so that it can be continued. */
  save(): void;
  /** Records the result of a game that has ended. However often it is called, that is done once. */
  settle(): Result;
  /** A new game like this one. Online there is none until the others have asked too. */
  rematch(): LiveGame | undefined;
}

/** How a finished game stands. */
export interface Result {
  readonly scores: readonly number[];
  /** The best score with this setup, this game's included. */
  readonly best: number | undefined;
  readonly isNewBest: boolean;
}
