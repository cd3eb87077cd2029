import { randomInt } from "node:crypto";
import { type Controls, type Game, Recorder, type Replay, World } from "@cosmic/core";
import { Match } from "./screens/match.ts";
import { type Choices, StartMenu } from "./screens/start-menu.ts";
import { Theater } from "./theater.ts";
import { requireTerminal } from "./tty.ts";

/** See {@link playInTerminal}. */
export interface TerminalOptions<Setup extends object = object> {
  /** Every game begins from this seed. By default each has a new one. */
  readonly seed?: number | undefined;
  /** Settles part of the setup. The start menu offers the rest. */
  readonly setup?: Partial<Setup> | undefined;
  /** Given each game's recorder as it begins. If a flyer throws, this still has the recording. */
  readonly onStart?: (recorder: Recorder) => void;
}

/**
 * Plays a game in the process's terminal, from its start menu until the player quits, and resolves
 * with the recording of the last game played. The terminal is put back however it ends.
 * @throws if there is no terminal, if the setup is refused, or if a flyer throws.
 * @example const replay = await playInTerminal(rocks, { seed: 7 });
 */
export async function playInTerminal<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  options: NoInfer<TerminalOptions<Setup>> = {},
): Promise<Replay> {
  requireTerminal();
  const theater = new Theater();
  const newSeed = (): number => options.seed ?? randomInt(2 ** 32);
  let seed = newSeed();
  let recorder: Recorder | undefined;

  const begin = (setup: object): Recorder =>
    new Recorder(World.start<Controls, object>(game, { seed, setup }));

  function start(choices: Choices): void {
    recorder = begin(choices.setup);
    options.onStart?.(recorder);
    seed = newSeed();
    const exits = { restart: () => start(choices), toMenu: () => theater.show(menu) };
    theater.show(new Match(theater, recorder, choices.autopilots, exits));
  }

  const menu = new StartMenu(theater, game, { seed, setup: options.setup ?? {} }, start);
  await theater.run(game, menu);
  return (recorder ?? begin(menu.choices.setup)).replay();
}
