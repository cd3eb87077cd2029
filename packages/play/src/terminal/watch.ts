import { type Controls, type Game, Playback, type Replay } from "@cosmic/core";
import { Screening } from "./screens/screening.ts";
import { Theater } from "./theater.ts";
import { requireTerminal } from "./tty.ts";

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
  const theater = new Theater();
  await theater.run(game, new Screening(theater, playback));
}
