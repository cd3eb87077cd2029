import { type Game, Playback } from "@cosmic/core";
import { readHeader } from "@cosmic/state";
import { readReplay } from "@cosmic/state/internal";
import { readTextFile } from "@cosmic/state/node";
import { inFile } from "../files/in-file.ts";
import { bundledGame, findGame } from "./catalog.ts";
import { printSummary } from "./summary.ts";

interface Options {
  readonly game?: string;
  readonly watch?: boolean;
  readonly json?: boolean;
}

/** `cosmic replay`. */
export async function replay(path: string, options: Options): Promise<void> {
  const text = await readTextFile(path);
  const game = await (options.game === undefined ? gameOf(path, text) : findGame(options.game));
  const recording = inFile(path, () => readReplay(game, text));
  const playback = inFile(path, () => new Playback(game, recording));
  if (options.watch) {
    const { watchInTerminal } = await import("@cosmic/play/terminal");
    return watchInTerminal(game, recording);
  }
  inFile(path, () => playback.seek(playback.lastStep));
  if (!playback.isFromSeed) {
    process.stderr.write(
      "warning: this replay begins from a save, and not from its seed, so its score proves nothing\n",
    );
  }
  if (!playback.isChecked) {
    process.stderr.write("warning: this replay has no hashes for this version of the game\n");
  }
  printSummary(playback.world, options.json);
}

/** The name in a file only ever picks a bundled game: it is never taken as a path. */
async function gameOf(path: string, text: string): Promise<Game> {
  const { game: name } = inFile(path, () => readHeader(text));
  const game = await bundledGame(name);
  if (game) return game;
  const quoted = JSON.stringify(name.slice(0, 60));
  throw new Error(`${path}: the game ${quoted} is not built in; give its module with --game`);
}
