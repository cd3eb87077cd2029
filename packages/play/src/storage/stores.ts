import type { Game } from "@cosmic/core";
import type { Clock } from "../clock.ts";
import { FinishedGames } from "./finished-games.ts";
import { HighScores } from "./high-scores.ts";
import { ProfileStore } from "./profile.ts";
import { type Complaint, Records } from "./records.ts";
import { SavedGames } from "./saved-games.ts";
import { type Settings, SettingsStore } from "./settings.ts";
import type { Storage } from "./storage.ts";

/** All that is remembered about one game. */
export interface Stores {
  readonly settings: SettingsStore;
  readonly games: SavedGames;
  readonly finished: FinishedGames;
  readonly scores: HighScores;
  readonly profile: ProfileStore;
}

interface StoresOptions {
  readonly storage: Storage;
  /** Where unfinished games go, if not with the rest. */
  readonly drafts?: Storage | undefined;
  readonly clock: Clock;
  readonly complain: Complaint;
  onSettings(settings: Settings): void;
}

export function openStores(game: Game, options: StoresOptions): Stores {
  const { storage, drafts = storage, clock, complain, onSettings } = options;
  const records = new Records(storage, complain);
  return {
    settings: new SettingsStore(records, onSettings),
    games: new SavedGames(new Records(drafts, complain), clock),
    finished: new FinishedGames(records),
    scores: new HighScores(records),
    profile: new ProfileStore(game, records),
  };
}
