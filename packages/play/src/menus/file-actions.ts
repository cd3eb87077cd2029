import type { LiveGame } from "../activities/activity.ts";
import { HUMAN } from "../seats/lineup.ts";
import { withSeats } from "../seats/seats-in-files.ts";
import { action, type MenuContext } from "./context.ts";
import type { ActionItem } from "./model.ts";

export function continueAction(context: MenuContext, name: string): ActionItem {
  const run = (): Promise<void> =>
    context.after(import("../session/continuing.ts"), ({ continueGame }) =>
      continueGame(context.session, name),
    );
  return action("continue", context.words.continue, run, "main");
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
    hasBots ? withSeats(recorder.save(), lineup.labels) : recorder.save();
  return action("downloadReplay", words.downloadReplay, () =>
    requests.download(`${session.game.name}.replay.json`, text()),
  );
}
