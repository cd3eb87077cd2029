import { autosaveName, type GameRecord, type SavedGames } from "../storage/saved-games.ts";

/** One tab's hold on a game's record. It never changes or removes what another tab has written. */
export class Autosave {
  readonly #games: SavedGames;
  #name: string;
  /** The record as this tab last saw it. */
  #text: string | undefined;

  constructor(games: SavedGames, name: string) {
    this.#games = games;
    this.#name = name;
    this.#text = this.#stored;
  }

  get name(): string {
    return this.#name;
  }

  get isEmpty(): boolean {
    return this.#stored === undefined;
  }

  /** Says whether the record will last. */
  write(record: GameRecord): boolean {
    const games = this.#games;
    // Two tabs have played on from one save, and from here they are two saved games.
    if (!this.isEmpty && this.#stored !== this.#text)
      this.#name = autosaveName(games.clock.newId());
    const isStored = games.write(this.#name, record);
    this.#text = this.#stored;
    return isStored;
  }

  remove(): void {
    if (!this.isEmpty && this.#stored === this.#text) this.#games.delete(this.#name);
  }

  /** Notes whether this is the game for a reload to go back into. */
  setCurrent(isCurrent: boolean): void {
    const games = this.#games;
    if (this.isEmpty) return;
    if (isCurrent) games.current = this.#name;
    else if ((games.current ?? this.#name) === this.#name) games.current = "";
  }

  get #stored(): string | undefined {
    return this.#games.records.storage.read(this.#name);
  }
}
