import type { LiveGame } from "../activities/activity.ts";
import { withSeats } from "../seats/seats-in-files.ts";
import { watchMatch } from "../session/replays.ts";
import { action, type MenuContext, type MenuPlan, withBack } from "./context.ts";
import { openAction, replayDownload } from "./file-actions.ts";
import type { ActionItem } from "./model.ts";
import { downloadAction } from "./saved-games.ts";

export function filesPage(context: MenuContext): MenuPlan {
  const { session, words } = context;
  const { games } = session.stores;
  const [name = "", fault] = [...games.faults][0] ?? [];
  const unreadable = games.find(name);
  const discard = (): void => {
    games.delete(name);
    context.back();
  };
  return withBack(context, {
    id: "files",
    title: words.files,
    lines: [unreadable && fault && words.unreadableSave(fault)],
    items: [
      unreadable && downloadAction(context, unreadable, words.downloadIt),
      unreadable && action("discard", words.discardIt, discard),
      ...(session.match ? matchActions(context, session.match) : []),
      openAction(context, "open", words.openFile),
    ],
  });
}

function matchActions(context: MenuContext, match: LiveGame): ActionItem[] {
  const { session, words, requests } = context;
  const save = (): string => withSeats(match.recorder.world.save(), match.lineup.labels);
  return [
    action("downloadSave", words.downloadSave, () =>
      requests.download(`${session.game.name}.save.json`, save()),
    ),
    replayDownload(context, match),
    action("watchReplay", words.watchReplay, () => watchMatch(session)),
  ];
}
