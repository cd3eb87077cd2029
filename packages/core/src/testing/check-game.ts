import { Random } from "@cosmic/math";
import { sceneOf } from "../drawing/viewer.ts";
import { PHASES } from "../flyers/kinds.ts";
import type { Game } from "../game/game.ts";
import type { Controls, Input } from "../input/controls.ts";
import { Playback } from "../replay/playback.ts";
import { Recorder } from "../replay/recorder.ts";
import { hasSecrets } from "../world/compiled-game.ts";
import { loadWorld } from "../world/load.ts";
import { type StartOptions, World } from "../world/world.ts";
import { firstDifference } from "./difference.ts";
import { monkey } from "./monkey.ts";
import { type Driver, inputsFrom } from "./scenes.ts";
import { secretInIds, secretInPicture } from "./secrets.ts";
import { clockTraps, mathsTraps, withTraps } from "./traps.ts";

/** What {@link checkGame} plays. */
export interface CheckOptions<C extends Controls = Controls, Setup extends object = object>
  extends StartOptions<Setup> {
  /** How many steps to play. Defaults to 600. */
  readonly steps?: number;
  /** Defaults to the game's autopilot or, if it has none, to `"random"` presses. */
  readonly driver?: Driver<C, Setup> | "random";
  /** npm packages that may read clocks or chance, since you know that the game never depends on it. */
  readonly trusts?: readonly string[];
}

const HIDDEN_STATE =
  "look for state in a #private field, a closure or a module's variable, and for a constant that is compared with === but not listed in resources";
/** How many steps are taken back at a time. */
const ROLLBACK = 8;

/**
 * Checks that a game is deterministic and that all of its state is saved. It plays two worlds side
 * by side, drawing one and saving and reloading it before every step. It rolls back every few
 * steps, as online play does, and at last replays the recording. Clocks and `Math.random` throw
 * meanwhile, and so do `Math.sin` and its kin, except in drawing and in the driver. In a game with
 * secrets, each player's picture must be the same without what is hidden from them.
 * @returns The world at the end.
 * @throws Error naming the step and the first field that differs.
 * @example test("rocks saves and replays", () => { checkGame(rocks, { seed: 7 }); });
 */
export function checkGame<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  options: NoInfer<CheckOptions<C, Setup>> = {},
): World<C, Setup> {
  const { steps = 600, trusts = [], driver: chosen = game.autopilot ?? "random" } = options;
  const driver =
    chosen === "random" ? monkey(game.controls, new Random(options.seed ?? 0)) : chosen;
  refuseAsyncPhases(game);
  let isInRules = true;
  function outsideRules<Result>(work: () => Result): Result {
    isInRules = false;
    const result = work();
    isInRules = true;
    return result;
  }

  function play(): World<C, Setup> {
    const recorder = new Recorder(World.start(game, options));
    const { world } = recorder;
    let twin = World.start(game, options);
    let state = world.snapshot();
    const agree = (what: string, straight: unknown, other: unknown): void => {
      const difference = firstDifference(straight, other);
      if (difference) throw new Error(`at step ${world.steps}, ${what}: ${difference}`);
    };
    agree(`two starts differ; ${HIDDEN_STATE}`, state, twin.snapshot());
    const leak = hasSecrets(game) && secretInIds(game, options);
    if (leak) throw new Error(leak);
    let checkpoint = world.clone();
    let since: Input<C>[][] = [];
    while (world.steps < steps && !world.ending) {
      const shown = hasSecrets(game) && outsideRules(() => secretInPicture(twin));
      if (shown) throw new Error(`at step ${world.steps}, ${shown}`);
      outsideRules(() => sceneOf(twin, { player: world.steps % world.players }));
      agree("drawing changed the world", state, twin.snapshot());
      twin = reload(twin);
      const inputs = outsideRules(() => inputsFrom(world, driver));
      if (driver === game.autopilot) {
        const again = outsideRules(() => inputsFrom(twin, driver));
        agree("the autopilot must decide from the world alone", inputs, again);
      }
      const events = recorder.step(...inputs);
      const twinEvents = twin.step(...inputs);
      const reloaded = `a reloaded world went another way; ${HIDDEN_STATE}`;
      state = world.snapshot();
      agree(reloaded, state, twin.snapshot());
      agree(reloaded, { events }, { events: twinEvents });
      since.push(inputs);
      if (since.length < ROLLBACK && world.steps < steps && !world.ending) continue;
      const rolledBack = `a world that was rolled back went another way; ${HIDDEN_STATE}`;
      agree(rolledBack, state, rollBack(checkpoint, since).snapshot());
      checkpoint = world.clone();
      since = [];
    }
    const playback = new Playback(game, recorder.save());
    playback.seek(playback.lastStep);
    return world;
  }

  return withTraps(clockTraps(), trusts, () =>
    withTraps(mathsTraps(), trusts, play, () => isInRules),
  );
}

/** What follows an `await` runs between steps, at no time that a replay could know. */
function refuseAsyncPhases({ kinds }: Pick<Game, "kinds">): void {
  for (const [name, { prototype }] of Object.entries(kinds)) {
    const phase = PHASES.find((each) => prototype[each]?.[Symbol.toStringTag] === "AsyncFunction");
    if (phase) throw new Error(`${name}.${phase}: a phase cannot be async; wait with a Timer`);
  }
}

/** Saves and loads as a new process would, which has not met the game's unlisted constants. */
function reload<C extends Controls, Setup extends object>(world: World<C, Setup>): World<C, Setup> {
  const text = world.save();
  world.simulation.config.compiled.schemas.constants.forget();
  return loadWorld(world.game, text);
}

/** Steps a clone on a wrong guess, that nobody touched anything, and then the world on the truth. */
function rollBack<C extends Controls, Setup extends object>(
  world: World<C, Setup>,
  truth: readonly Input<C>[][],
): World<C, Setup> {
  const guess = world.clone();
  for (const _ of truth) guess.step();
  for (const inputs of truth) world.step(...inputs);
  return world;
}
