import type { Recorder } from "@cosmic/core";
import { playInTerminal } from "@cosmic/play/terminal";
import { writeReplay } from "@cosmic/state/internal";
import envPaths from "env-paths";
import { report } from "../console/errors.ts";
import { outliveClosedPipe } from "../console/pipes.ts";
import { guardFiles } from "../files/guard.ts";
import { type Output, writeOutputs } from "../files/outputs.ts";
import { unlessMatchIsOn } from "../files/withheld.ts";
import type { SetupOptions } from "../options.ts";
import { filesOf, findGame } from "./catalog.ts";
import { setupOf } from "./setup.ts";

interface Options extends SetupOptions {
  readonly seed?: number;
  readonly record?: string;
  readonly keep?: string;
  readonly room?: string;
  readonly name?: string;
}

/** `cosmic play`. */
export async function play(name: string, options: Options): Promise<void> {
  const { seed, room, record } = options;
  const game = await findGame(name);
  await guardFiles({ reads: filesOf(name, game), writes: { replay: record } });
  // Closing the terminal's window must not lose the recording.
  if (record !== undefined) outliveClosedPipe();
  let latest: Recorder | undefined;
  const onStart = (recorder: Recorder): void => {
    latest = recorder;
  };
  const playing = playInTerminal(game, {
    seed,
    setup: setupOf(game, options),
    room,
    name: options.name,
    folder: options.keep ?? envPaths("cosmic", { suffix: "" }).data,
    onStart,
  });
  let failure: unknown;
  const replay = await playing.catch((error) => {
    if (!latest) throw error;
    // If the game throws, the replay up to there is the way to see why.
    report(error);
    failure = error;
    return latest.replay();
  });
  const output: Output = [record, () => writeReplay(game, replay)];
  await writeOutputs(room && latest ? unlessMatchIsOn(output, latest.world, failure) : output);
}
