import type { Game } from "@cosmic/core";
import type { Activity } from "../activities/activity.ts";
import { LocalGame } from "../activities/local-game.ts";
import type { Stores } from "../storage/stores.ts";
import type { Emitter } from "./emitter.ts";
import type { SessionEvents } from "./events.ts";
import type { GameLoop } from "./game-loop.ts";
import type { State } from "./state.ts";

const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

interface SpeedContext {
  readonly game: Game;
  readonly state: State;
  readonly activity: Activity | undefined;
  readonly loop: GameLoop;
  readonly stores: Stores;
  readonly events: Emitter<SessionEvents>;
}

/** How fast time runs, as a multiple of the game's rate. Each game has its own, and is saved with it. */
export class Speed {
  constructor(readonly session: SpeedContext) {}

  /** Those that can be chosen now, slowest first. */
  get choices(): readonly number[] {
    return this.session.state.type === "replay" ? REPLAY_SPEEDS : this.#gameSpeeds;
  }

  get current(): number {
    const { state, loop, activity } = this.session;
    if (state.type === "replay") return loop.speed;
    if (!(activity instanceof LocalGame)) return this.forNewGame;
    // A save that does not say must not come back faster than its player expects.
    return this.#offered(activity.progress.speed ?? Math.min(this.forNewGame, 1));
  }

  /** The speed that was last chosen on the title, or in a person's game. */
  get forNewGame(): number {
    return this.#offered(Number(this.session.stores.settings.current.speed[0]?.slice(1)) || 1);
  }

  choose(speed: number): void {
    const { state, loop, stores, activity, events } = this.session;
    if (state.type === "replay") loop.speed = speed;
    else if (activity instanceof LocalGame) activity.progress.speed = speed;
    if (state.type === "replay" || activity?.mode === "bot") events.emit("change", undefined);
    else stores.settings.change(() => ({ speed: [`×${speed}`] }));
  }

  /** Takes the next speed up or down, if there is one. */
  shift(way: 1 | -1): void {
    const next = this.choices[this.choices.indexOf(this.current) + way];
    if (next) this.choose(next);
  }

  get #gameSpeeds(): number[] {
    const { game, activity } = this.session;
    return activity?.pace ? [] : (game.menu?.speeds ?? []).toSorted((a, b) => a - b);
  }

  /** The nearest of the game's speeds that is no faster, since an update may have changed them. */
  #offered(wanted: number): number {
    const speeds = this.#gameSpeeds;
    return speeds.findLast((speed) => speed <= wanted) ?? speeds[0] ?? 1;
  }
}
