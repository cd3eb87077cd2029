import { playInTerminal } from "@cosmic/play/terminal";
import { writeReplay } from "@cosmic/state";
import { checkWritable, writeOutputs } from "../console/outputs.ts";
import { outliveClosedPipe } from "../console/pipes.ts";
import { type SetupOptions, setupOf } from "../options.ts";
import { findGame } from "./catalog.ts";

interface Options extends SetupOptions {
  readonly seed?: number;
  readonly record?: string;
}

/** `cosmic play`. */
export async function play(name: string, options: Options): Promise<void> {
  const { seed, record } = options;
  const game = await findGame(name);
  await checkWritable(record);
  // Closing the terminal's window must not lose the recording.
  if (record !== undefined) outliveClosedPipe();
  const replay = await playInTerminal(game, { seed, setup: setupOf(options) });
  await writeOutputs([record, () => writeReplay(game, replay)]);
}
