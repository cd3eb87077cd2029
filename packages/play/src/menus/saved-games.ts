import { joined } from "../phrases.ts";
import { withExtras } from "../storage/file-extras.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { action, type MenuContext, type MenuPlan, type Page, withBack } from "./context.ts";
import { continueAction } from "./file-actions.ts";
import type { ActionItem } from "./model.ts";

export function savedGamesPage(context: MenuContext): MenuPlan {
  const { session, words } = context;
  const saved = session.stores.games.list();
  const entries = saved.map(({ name, slot, description, date }) => ({
    ...action(name, slot ?? description, () => context.open(savedGamePage(name))),
    note: joined(slot && description, words.dateAndTime(date)),
  }));
  const deleteAll = (): void => context.open(confirmDeleting(saved));
  return withBack(context, {
    id: "savedGames",
    title: words.savedGames,
    lines: [saved.length === 0 && words.noSavedGames],
    items: [...entries, saved.length > 1 && action("deleteAll", words.deleteAll, deleteAll)],
  });
}

function savedGamePage(name: string): Page {
  return (context) => {
    const { session, words, offers } = context;
    const saved = session.stores.games.find(name);
    const fault = session.stores.games.faults.get(name);
    return withBack(context, {
      id: "savedGame",
      title: saved?.slot ?? words.savedGame,
      lines: [saved ? joined(saved.description, words.dateAndTime(saved.date)) : words.saveIsGone],
      problem: fault ? session.problems.refusal(fault) : undefined,
      items: [
        saved &&
          !fault && {
            ...continueAction(context, name),
            label: saved.slot ? words.load : words.continue,
          },
        saved && offers("files") && downloadAction(context, saved, words.downloadSave),
        saved && action("delete", words.delete, () => context.open(confirmDeleting([saved]))),
      ],
    });
  };
}

/** A save that cannot be read is handed over exactly as it is stored. */
export function downloadAction(context: MenuContext, saved: SavedGame, label: string): ActionItem {
  const { session, requests } = context;
  const { name, save } = saved;
  return action("download", label, () => {
    const text = session.stores.games.faults.has(name) ? save : withExtras(save, saved);
    return requests.download(`${session.game.name}.save.json`, text);
  });
}

function confirmDeleting(saved: readonly SavedGame[]): Page {
  return (context) => {
    const { session, words } = context;
    const confirm = (): void => {
      for (const { name } of saved) session.stores.games.delete(name);
      context.closePages();
      if (session.stores.games.list().length > 0) context.open(savedGamesPage);
    };
    return withBack(context, {
      id: "confirm",
      title: words.confirmDelete(saved.length),
      lines: [saved.length === 1 && saved[0]?.description],
      items: [action("confirm", words.delete, confirm, "major")],
    });
  };
}
