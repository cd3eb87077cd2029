import type { LiveGame } from "../activities/activity.ts";
import { withExtras } from "../storage/file-extras.ts";
import { action, type MenuContext, type MenuPlan, withBack } from "./context.ts";
import { openAction, replayDownload, watchAction } from "./file-actions.ts";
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
    lines: [unreadable && session.problems.refusal(fault)],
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
  const speed = session.speed.choices.length > 0 ? session.speed.current : undefined;
  const save = (): string =>
    withExtras(match.recorder.world.save(), { seats: match.lineup.labels, speed });
  return [
    action("downloadSave", words.downloadSave, () =>
      requests.download(`${session.game.name}.save.json`, save()),
    ),
    replayDownload(context, match),
    watchAction(context),
  ];
}
