import { playInTerminal } from "@cosmic/play/terminal";
import { writeReplay } from "@cosmic/state";
import { checkWritable, writeOutputs } from "../console/outputs.ts";
import { findGame } from "./catalog.ts";

interface Options {
  readonly seed?: number;
  readonly setup?: object;
  readonly record?: string;
}

/** `cosmic play`. */
export async function play(name: string, { seed, setup, record }: Options): Promise<void> {
  const game = await findGame(name);
  await checkWritable(record);
  const replay = await playInTerminal(game, { seed, setup });
  await writeOutputs([record, () => writeReplay(game, replay)]);
}
