import { readHeader } from "@cosmic/state";
import { messageOf } from "@cosmic/state/internal";
import { sceneOf } from "../drawing/viewer.ts";
import type { Game } from "../game/game.ts";
import { Playback } from "../replay/playback.ts";
import { loadWorld } from "../world/load.ts";
import { run } from "./scenes.ts";

/** As much of Node as this needs. Core is compiled without Node's types, and runs without Node. */
declare const process: {
  getBuiltinModule(name: "node:fs"): {
    readdirSync(
      folder: Folder,
      options: { recursive: true; withFileTypes: true },
    ): { name: string; parentPath: string; isFile(): boolean }[];
    readFileSync(path: string, encoding: "utf8"): string;
  };
};

/** A path, or a `file:` URL. */
type Folder = string | { readonly href: string };

/** How far each save is played on, to see that today's rules can work with it. */
const STEPS = 60;

/**
 * Checks that the files of earlier releases still open. Each save in a folder is loaded, drawn,
 * played on for a moment and saved again, and each replay is played to its end. It needs Node.
 * @throws Error with a line for every `.json` file that fails, or if there are none.
 * @example test("old saves open", () => checkSaves(game, new URL("../saves", import.meta.url)));
 */
export function checkSaves(game: Game, folder: Folder): void {
  const { readdirSync, readFileSync } = process.getBuiltinModule("node:fs");
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.json$/i.test(entry.name))
    .map(({ parentPath, name }) => `${parentPath}/${name}`);
  if (paths.length === 0) throw new Error(`there are no saves or replays in ${folder}`);
  const faults = paths.sort().flatMap((path) => {
    try {
      open(game, readFileSync(path, "utf8"));
      return [];
    } catch (error) {
      return `${path}: ${messageOf(error)}`;
    }
  });
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

function open(game: Game, text: string): void {
  if (readHeader(text).type === "replay") {
    const playback = new Playback(game, text);
    playback.seek(playback.lastStep);
    return;
  }
  const world = loadWorld(game, text);
  sceneOf(world);
  run(world, STEPS, game.autopilot);
  loadWorld(game, world.save());
}
