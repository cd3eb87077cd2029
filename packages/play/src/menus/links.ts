import type { World } from "@cosmic/core";
import type { LiveGame } from "../activities/activity.ts";
import { LocalGame } from "../activities/local-game.ts";
import {
  action,
  type MenuContext,
  type MenuPlan,
  type Page,
  type Seating,
  withBack,
} from "./context.ts";
import { watchAction } from "./file-actions.ts";
import type { ActionItem, ScreenId } from "./model.ts";

type OptionalAction = ActionItem | false | undefined;

/** The pages that most visits never open, and so are fetched on demand. */
type Pages = typeof import("./pages.ts");

/** A button that opens one of those pages. */
function link(
  context: MenuContext,
  id: ScreenId,
  label: string,
  pick: (pages: Pages) => Page,
): OptionalAction {
  const open = (): Promise<void> =>
    context.after(import("./pages.ts"), (pages) => context.open(pick(pages)));
  return context.offers(id) && action(id, label, open);
}

/** Buttons for the game's own pages, the controls and the settings. */
export function helpLinks(context: MenuContext, seating: Seating): OptionalAction[] {
  const { session, words } = context;
  const texts = (session.game.menu?.pages ?? []).map(({ title, paragraphs }, at) => {
    const keyHelp = title === words.help ? seating : undefined;
    const plan: MenuPlan = { id: "page", title, lines: paragraphs, items: [], keyHelp };
    return action(`page:${at}`, title, () => context.open(() => withBack(context, plan)));
  });
  const hasActions = session.devices.bindings.list(seating.world, seating.people).length > 0;
  return [
    ...(context.offers("page") ? texts : []),
    hasActions && link(context, "controls", words.controls, (pages) => pages.controlsPage(seating)),
    link(context, "settings", words.settings, (pages) => pages.settingsPage),
  ];
}

export function scoresLink(context: MenuContext, world: World): OptionalAction {
  const { highScores } = context.words;
  return (
    world.game.score && link(context, "scores", highScores, (pages) => pages.scoresPage(world))
  );
}

export function savedGamesLink(context: MenuContext): OptionalAction {
  if (context.session.stores.games.list().length === 0) return false;
  return link(context, "savedGames", context.words.savedGames, (pages) => pages.savedGamesPage);
}

export function slotsLink(context: MenuContext, match: LiveGame): OptionalAction {
  if (!(match instanceof LocalGame && match.progress.isSaved && context.offers("savedGames")))
    return false;
  return link(context, "saveGame", context.words.saveGame, (pages) => pages.saveGamePage(match));
}

/** Watching a replay takes no file, so it is still offered where files are not. */
export function filesLink(context: MenuContext): OptionalAction {
  const files = link(context, "files", context.words.files, (pages) => pages.filesPage);
  return files || (context.session.match && watchAction(context));
}

/** The button that downloads the game in its own format, if it has one. */
export function exportAction({ requests, offers }: MenuContext, world: World): OptionalAction {
  const exporter = offers("files") && world.game.menu?.exporter;
  if (!exporter) return false;
  return action("export", exporter.label, () =>
    requests.download(exporter.fileName, exporter.write(world)),
  );
}

/** The way out of a game: to the title, or where there is none, out altogether. */
export function leaveAction({ session, words, requests }: MenuContext): OptionalAction {
  if (session.options.hasTitle === false) {
    return requests.quit && action("quit", words.quit, requests.quit);
  }
  return action("mainMenu", words.mainMenu, () => session.goHome());
}
