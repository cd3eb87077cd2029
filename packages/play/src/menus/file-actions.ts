import type { LiveGame } from "../activities/activity.ts";
import { LocalGame } from "../activities/local-game.ts";
import { HUMAN } from "../seats/lineup.ts";
import { withExtras } from "../storage/file-extras.ts";
import { action, type MenuContext } from "./context.ts";
import type { ActionItem } from "./model.ts";

export function continueAction(context: MenuContext, name: string): ActionItem {
  const run = (): Promise<void> =>
    context.after(import("../session/continuing.ts"), ({ continueGame }) =>
      continueGame(context.session, name),
    );
  return action("continue", context.words.continue, run, "main");
}

export function checkpointAction(context: MenuContext, match: LiveGame): ActionItem | false {
  if (!(match instanceof LocalGame && match.progress.checkpoint)) return false;
  const run = (): Promise<void> =>
    context.after(import("../session/continuing.ts"), ({ backToCheckpoint }) =>
      backToCheckpoint(context.session, match),
    );
  return action("checkpoint", context.words.backToCheckpoint, run, match.world.ending && "main");
}

export function watchAction(context: MenuContext): ActionItem {
  const run = (): Promise<void> =>
    context.after(import("../session/replays.ts"), ({ watchMatch }) => watchMatch(context.session));
  return action("watchReplay", context.words.watchReplay, run);
}

/** Every Open button takes every kind of file that the game can read. */
export function openAction(context: MenuContext, id: string, label: string): ActionItem {
  // A browser shows its picker only if it is asked before anything is waited for.
  const run = (): Promise<void> =>
    context.after(context.requests.pickFile(), async (file) => {
      if (!file) return;
      await (await import("../session/files.ts")).openFile(context.session, file);
      context.closePages();
    });
  return action(id, label, run);
}

export function replayDownload(context: MenuContext, { recorder, lineup }: LiveGame): ActionItem {
  const { session, words, requests } = context;
  const hasBots = lineup.labels.some((label) => label !== HUMAN);
  const text = (): string =>
    hasBots ? withExtras(recorder.save(), { seats: lineup.labels }) : recorder.save();
  return action("downloadReplay", words.downloadReplay, () =>
    requests.download(`${session.game.name}.replay.json`, text()),
  );
}
