import { loadWorld, Recorder, type World } from "@cosmic/core";
import { describeGame } from "../activities/descriptions.ts";
import { LocalGame } from "../activities/local-game.ts";
import type { Origin } from "../activities/progress.ts";
import { Lineup } from "../seats/lineup.ts";
import { adoptOldSave } from "../storage/first-release.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { loadDraft } from "./drafts.ts";
import type { Entrance, Session } from "./session.ts";

/** Goes to the first screen when there are saved games. */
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
  if (options.drafts || options.hasTitle === false) goStraightBack(session);
  else {
    // The title offers the newest that loads, and says why any before it does not.
    stores.games.list().find((saved) => load(session, saved));
    session.goHome();
  }
}

/** Goes into the game that was being played, with no title on the way. */
function goStraightBack(session: Session): void {
  const { stores, options, notices, words } = session;
  const { games } = stores;
  const saved = games.current === undefined ? games.list()[0] : games.find(games.current);
  if (saved && options.drafts && options.isDevelopment) {
    session.guard(() => {
      const [world, news] = loadDraft(session, saved);
      playOnFrom(session, world, saved, "playing");
      notices.add("news", news);
    });
    return;
  }
  const world = saved && load(session, saved);
  const fault = saved && games.faults.get(saved.name);
  if (world) {
    playOnFrom(session, world, saved, options.drafts ? "playing" : "paused");
    if (options.drafts) notices.add("news", words.keptWorld);
  } else {
    session.goHome();
    // A title says so itself.
    if (fault && options.hasTitle === false) session.warn(session.problems.refusal(fault));
  }
}

/**
 * Plays on from an autosave or a slot, as it is stored now. A slot stays as it is.
 * @throws if it is gone or cannot be loaded.
 */
export function continueGame(session: Session, name: string): void {
  const { games } = session.stores;
  const saved = games.find(name);
  const world = saved && load(session, saved);
  const fault = saved && games.faults.get(name);
  if (!world) throw new Error(fault ? session.problems.refusal(fault) : session.words.saveIsGone);
  playOnFrom(
    session,
    world,
    { ...saved, name: saved.slot ? games.autosaveOf(saved.id) : name },
    "countdown",
  );
}

/** @throws a `StateError` if the checkpoint no longer fits the game. */
export function backToCheckpoint(session: Session, { progress }: LocalGame): void {
  const { checkpoint, details } = progress;
  if (!checkpoint) return;
  const world = loadWorld(session.game, checkpoint.save);
  progress.save();
  playOnFrom(
    session,
    world,
    { ...details, ...checkpoint, name: progress.autosaveName },
    "countdown",
  );
}

/** Puts a loaded world on show. It goes on being saved in the autosave that `origin` names. */
export function playOnFrom(
  session: Session,
  world: World,
  origin: Origin,
  entrance: Entrance,
): void {
  // The game on show may have that autosave, and must be done with it first.
  session.save();
  session.play(new LocalGame(session, new Recorder(world), origin), entrance);
}

/** Its world, if that can be had. If not, the saved games' `faults` say why. */
function load(session: Session, { name, save, slot }: SavedGame): World | undefined {
  const { game, stores, options } = session;
  try {
    const world = loadWorld(game, save);
    if (slot || (game.menu?.isSaved?.(world) ?? true)) return world;
    // An earlier build stored its title or its shop.
    stores.games.delete(name);
  } catch (error) {
    stores.games.faults.set(name, error);
    options.report?.(error);
  }
  return undefined;
}
