import { type Controls, type Game, Playback, type Replay } from "@cosmic/core";
import { ReplayViewer } from "../activities/replay-viewer.ts";
import { MemoryStorage } from "../storage/memory-storage.ts";
import { TerminalHost } from "./terminal-host.ts";
import { requireTerminal } from "./tty/take-terminal.ts";

/**
 * Shows a recording in the process's terminal, with pause, seeking and speeds, until the viewer
 * quits. `replay` is a recorder's, or the text of a replay file.
 * @throws if there is no terminal, or if the replay is refused or diverges.
 * @example await watchInTerminal(rocks, await readFile("best.replay.json", "utf8"));
 */
export async function watchInTerminal<C extends Controls, Setup extends object>(
  game: Game<C, Setup>,
  replay: Replay | string,
): Promise<void> {
  const playback = new Playback<Controls, object>(game, replay);
  requireTerminal();
  const host = new TerminalHost(game, new MemoryStorage(), {});
  host.session.watch(new ReplayViewer(playback, []));
  await host.run();
}
