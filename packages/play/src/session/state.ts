import type { Activity, LiveGame, Result } from "../activities/activity.ts";
import type { Attract } from "../activities/attract.ts";
import type { ReplayViewer } from "../activities/replay-viewer.ts";

/** Where a session is. `isFrozen` stops time with no menu in the way, for the inspector. */
export type State =
  /** Before the first picture, and after the last. */
  | { readonly type: "idle"; readonly activity?: undefined }
  | { readonly type: "title"; readonly activity: Attract; readonly isFrozen?: boolean }
  | { readonly type: "lobby"; readonly activity: Attract }
  /** The controls are live, so that a key can be down for the first step. */
  | { readonly type: "countdown"; readonly activity: LiveGame; readonly count: number }
  | { readonly type: "playing"; readonly activity: LiveGame }
  | {
      readonly type: "paused";
      readonly activity: LiveGame;
      readonly needsCountdown: boolean;
      readonly isFrozen?: boolean;
    }
  /** The result is recorded, and the last animation has its time. */
  | { readonly type: "ending"; readonly activity: LiveGame; readonly result: Result }
  /** Until it is armed, the ending's menu does nothing. */
  | {
      readonly type: "ended";
      readonly activity: LiveGame;
      readonly result: Result;
      readonly isArmed: boolean;
    }
  | { readonly type: "replay"; readonly activity: ReplayViewer; readonly isFrozen?: boolean }
  /** Nothing steps or draws the broken world again. */
  | {
      readonly type: "failed";
      readonly error: unknown;
      readonly activity: Activity | undefined;
      readonly match: LiveGame | undefined;
    };

/** The game that is being played in a state, or has just been. */
export function matchIn(state: State): LiveGame | undefined {
  if (state.type === "failed") return state.match;
  return state.activity && "recorder" in state.activity ? state.activity : undefined;
}

/** The same, or else the game that has been put aside for its replay. */
export function gameBehind(state: State): LiveGame | undefined {
  return state.type === "replay" ? state.activity.source : matchIn(state);
}

/** Whether the controls work the game. */
export function takesInput({ type }: State): boolean {
  return type === "playing" || type === "countdown";
}

export function isFrozen(state: State): boolean {
  return "isFrozen" in state && !!state.isFrozen;
}

/** Whether time passes for the activity. */
export function isRunning(state: State): boolean {
  if (state.type === "paused") return !!state.activity.pace;
  return !isFrozen(state) && !["idle", "countdown", "failed"].includes(state.type);
}
