import type { Game } from "@cosmic/core";
import { action } from "../menus/context.ts";
import type { MenuModel } from "../menus/model.ts";
import { explain, isFailedDownload } from "../phrases.ts";
import type { Words } from "./words.ts";

/** What is shown until the renderer and the game's files have come. */
export function loadingMenu(game: Game, words: Words, progress: number): MenuModel {
  const title = game.menu?.title ?? game.name;
  return { id: "loading", title, lines: [words.loading], items: [], progress };
}

export function loadFailureMenu(error: unknown, words: Words, tryAgain: () => void): MenuModel {
  // A browser may remember for as long as the page lasts that some code could not be fetched.
  const again = isFailedDownload(error) ? () => location.reload() : tryAgain;
  return {
    id: "failure",
    title: words.couldNotLoad,
    lines: [],
    items: [action("tryAgain", words.tryAgain, again, "main")],
    problem: explain(error, words),
  };
}
