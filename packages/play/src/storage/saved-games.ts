import * as v from "valibot";
import type { Clock } from "../clock.ts";
import type { LogLine } from "../log.ts";
import { type Records, readerOf } from "./records.ts";

const PREFIX = "game:";

/** What a game carries with it, besides its world. */
export interface GameDetails {
  /** The same in every tab that plays it, so that its result is recorded once. */
  readonly id: string;
  readonly seats: readonly string[];
  /** Whether it earns high scores and pays the profile. */
  readonly isRanked: boolean;
  /** Whether its setup came from a file, so that no rematch is ranked either. */
  readonly isFromFile: boolean;
  readonly log: readonly LogLine[];
}

/** An unfinished game, as it is stored. */
export interface GameRecord extends GameDetails {
  /** The text of its save file. */
  readonly save: string;
  readonly description: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly date: number;
}

/** A record, with the name that it has in storage. */
export interface SavedGame extends GameRecord {
  readonly name: string;
}

const read = readerOf<GameRecord>(
  v.object({
    id: v.string(),
    seats: v.array(v.string()),
    isRanked: v.boolean(),
    isFromFile: v.boolean(),
    log: v.array(v.object({ step: v.number(), text: v.string() })),
    description: v.string(),
    date: v.number(),
    save: v.string(),
  }),
);

/** The unfinished games, each in a record of its own. */
export class SavedGames {
  /** Why some of them cannot be loaded, by name, as far as that has been tried. */
  readonly faults = new Map<string, string>();

  constructor(
    readonly records: Records,
    readonly clock: Clock,
  ) {}

  /** Newest first. */
  list(): SavedGame[] {
    const names = this.records.storage.names().filter((name) => name.startsWith(PREFIX));
    return names.flatMap((name) => this.find(name) ?? []).sort((a, b) => b.date - a.date);
  }

  find(name: string): SavedGame | undefined {
    const record = this.records.read(name, read);
    return record && { ...record, name };
  }

  delete(name: string): void {
    this.records.storage.write(name, undefined);
    this.faults.delete(name);
  }

  /** The slot of a record that has just been read, or else one for a game that has none yet. */
  slot(name = recordName(this.clock.newId())): SaveSlot {
    return new SaveSlot(this, name);
  }
}

export function recordName(id: string): string {
  return PREFIX + id;
}

/** One tab's hold on one record. It never changes or removes what another tab has written. */
export class SaveSlot {
  readonly #games: SavedGames;
  #name: string;
  /** The record as this tab last saw it. */
  #text: string | undefined;

  constructor(games: SavedGames, name: string) {
    this.#games = games;
    this.#name = name;
    this.#text = this.#stored;
  }

  get isEmpty(): boolean {
    return this.#stored === undefined;
  }

  /** Says whether the record will last. */
  write(record: GameRecord): boolean {
    // Two tabs have played on from one save, and from here they are two saved games.
    if (!this.isEmpty && this.#stored !== this.#text) {
      this.#name = recordName(this.#games.clock.newId());
    }
    const isStored = this.#games.records.storage.write(this.#name, JSON.stringify(record));
    this.#text = this.#stored;
    return isStored;
  }

  remove(): void {
    if (!this.isEmpty && this.#stored === this.#text) this.#games.delete(this.#name);
  }

  get #stored(): string | undefined {
    return this.#games.records.storage.read(this.#name);
  }
}
