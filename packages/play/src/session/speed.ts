import type { Game } from "@cosmic/core";
import type { Activity } from "../activities/activity.ts";
import type { Stores } from "../storage/stores.ts";
import type { GameLoop } from "./game-loop.ts";
import type { State } from "./state.ts";

const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

interface SpeedContext {
  readonly game: Game;
  readonly state: State;
  readonly activity: Activity | undefined;
  readonly loop: GameLoop;
  readonly stores: Stores;
}

/** How fast time runs, as a multiple of the game's rate. A game's is remembered; a replay's is not. */
export class Speed {
  constructor(readonly session: SpeedContext) {}

  /** Those that can be chosen now, slowest first. */
  get choices(): readonly number[] {
    const { game, state, activity } = this.session;
    if (state.type === "replay") return REPLAY_SPEEDS;
    return activity?.pace ? [] : (game.menu?.speeds ?? []).toSorted((a, b) => a - b);
  }

  get current(): number {
    const { state, loop, stores } = this.session;
    if (state.type === "replay") return loop.speed;
    const { choices } = this;
    const chosen = choices.find((speed) => `×${speed}` === stores.settings.current.speed[0]);
    return chosen ?? (choices.includes(1) ? 1 : (choices[0] ?? 1));
  }

  choose(speed: number): void {
    const { state, loop, stores } = this.session;
    if (state.type === "replay") loop.speed = speed;
    else stores.settings.change(() => ({ speed: [`×${speed}`] }));
  }
}
