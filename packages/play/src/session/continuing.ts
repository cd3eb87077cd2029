import { loadWorld, Recorder } from "@cosmic/core";
import { describeGame } from "../activities/descriptions.ts";
import { LocalGame } from "../activities/local-game.ts";
import { messageOf } from "../phrases.ts";
import { Lineup } from "../seats/lineup.ts";
import { adoptOldSave } from "../storage/first-release.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import type { Session } from "./session.ts";

/** Goes to the first screen when there are saved games, having found the newest that loads. */
export function recall(session: Session): void {
  const { game, stores, options, words } = session;
  adoptOldSave(stores, (save, seats) => {
    try {
      const world = loadWorld(game, save);
      return describeGame(world, new Lineup(world, seats).labels, words);
    } catch {
      // The cause is given when it is loaded as a record.
      return words.savedGame;
    }
  });
  for (const saved of stores.games.list()) {
    const match = load(session, saved);
    if (match instanceof LocalGame) {
      enter(session, match);
      return;
    }
    if (!options.drafts) continue;
    stores.games.delete(saved.name);
    session.warn(words.worldNoLongerFits(match));
  }
  session.goHome();
}

function enter(session: Session, newest: LocalGame): void {
  const { options, notices, words } = session;
  if (options.drafts) {
    session.play(newest, "playing");
    notices.add("news", words.keptWorld);
  } else if (options.hasTitle === false) session.play(newest, "paused");
  else session.goHome();
}

/**
 * Plays on from a saved game, as it is stored now.
 * @throws if it is gone or cannot be loaded.
 */
export function continueGame(session: Session, name: string): void {
  const { stores, words } = session;
  const saved = stores.games.find(name);
  const match = saved && load(session, saved);
  if (match instanceof LocalGame) session.play(match, "countdown");
  else throw new Error(match ? words.unreadableSave(match) : words.saveIsGone);
}

/** The game, or else the reason why it cannot be had. */
function load(session: Session, saved: SavedGame): LocalGame | string {
  try {
    return new LocalGame(session, new Recorder(loadWorld(session.game, saved.save)), saved);
  } catch (error) {
    session.stores.games.faults.set(saved.name, messageOf(error));
    return messageOf(error);
  }
}
