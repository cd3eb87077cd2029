import { Random } from "@cosmic/math";
import { sceneOf } from "../drawing/viewer.ts";
import type { Game } from "../game/game.ts";
import type { Controls } from "../input/controls.ts";
import { Playback } from "../replay/playback.ts";
import { Recorder } from "../replay/recorder.ts";
import { loadWorld } from "../world/load.ts";
import { type StartOptions, World } from "../world/world.ts";
import { firstDifference } from "./difference.ts";
import { monkey } from "./monkey.ts";
import { type Driver, inputsFrom } from "./scenes.ts";
import { withoutClocks } from "./without-clocks.ts";

/** What {@link checkGame} plays. */
export interface CheckOptions<C extends Controls = Controls, Setup extends object = object>
  extends StartOptions<Setup> {
  /** Defaults to 600. */
  readonly steps?: number;
  /** Defaults to the game's autopilot or, if it has none, to `"random"` presses. */
  readonly driver?: Driver<C, Setup> | "random";
}

const HIDDEN_STATE = "look for state in a #private field, a closure or a module's variable";

/**
 * Checks that a game is deterministic and that all of its state is saved. It plays two worlds side
 * by side, drawing one and saving and reloading it before every step, and then replays the
 * recording. Clocks and `Math.random` throw meanwhile.
 * @returns The world at the end.
 * @throws Error naming the step and the first field that differs.
 * @example test("rocks saves and replays", () => { checkGame(rocks, { seed: 7 }); });
 */
export function checkGame<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  options: NoInfer<CheckOptions<C, Setup>> = {},
): World<C, Setup> {
  const { steps = 600, driver: chosen = game.autopilot ?? "random" } = options;
  const driver =
    chosen === "random" ? monkey(game.controls, new Random(options.seed ?? 0)) : chosen;
  return withoutClocks(() => {
    const recorder = new Recorder(World.start(game, options));
    const { world } = recorder;
    let twin = World.start(game, options);
    const agree = (what: string, straight: unknown, other: unknown): void => {
      const difference = firstDifference(straight, other);
      if (difference) throw new Error(`at step ${world.steps}, ${what}: ${difference}`);
    };
    agree(`two starts differ; ${HIDDEN_STATE}`, world.snapshot(), twin.snapshot());
    while (world.steps < steps && !world.ending) {
      sceneOf(twin);
      agree("drawing changed the world", world.snapshot(), twin.snapshot());
      twin = loadWorld(game, twin.save());
      const inputs = inputsFrom(world, driver);
      if (driver === game.autopilot) {
        agree("the autopilot must decide from the world alone", inputs, inputsFrom(twin, driver));
      }
      const events = recorder.step(...inputs);
      const twinEvents = twin.step(...inputs);
      const reloaded = `a reloaded world went another way; ${HIDDEN_STATE}`;
      agree(reloaded, world.snapshot(), twin.snapshot());
      agree(reloaded, { events }, { events: twinEvents });
    }
    agree("a clone differs", world.snapshot(), world.clone().snapshot());
    const playback = new Playback(game, recorder.save());
    playback.seek(playback.lastStep);
    return world;
  });
}
