import type { GameEvent, World } from "@cosmic/core";
import type { PlayMode } from "../activities/activity.ts";
import type { State } from "./state.ts";

/** Which world an event is about, and whose play it is. */
export interface Occasion {
  readonly world: World;
  readonly mode: PlayMode;
}

/** What a session tells its host, and with what. */
export interface SessionEvents {
  /** The state has changed from this one. */
  state: State;
  /** Something that menus show has changed. */
  change: undefined;
  /** Time has jumped, so sounds that are playing no longer belong. */
  cut: undefined;
  /** What one step, or a game's `start`, emitted. */
  events: Occasion & { readonly events: readonly GameEvent[] };
  event: Occasion & { readonly event: GameEvent };
  start: Occasion;
  pause: Occasion;
  resume: Occasion;
  end: Occasion;
}
