import type { Game } from "@cosmic/core";
import { Shelf } from "@cosmic/state/browser";
import * as v from "valibot";
import type { Rebindings } from "../input/person.ts";
import { HighScores } from "./high-scores.ts";
import { readJson } from "./read-json.ts";
import { SavedGame } from "./saved-game.ts";

/** What the player has chosen, for next time. */
export interface Settings {
  muted: boolean;
  /** The label chosen for each menu option, and the pilot for each seat. */
  choices: string[];
  seats: string[];
  bindings: Rebindings;
}

/** All that the browser remembers about one game. */
export class Memory {
  readonly settings: Settings;
  readonly scores: HighScores;
  readonly saves: SavedGame;
  readonly #shelf: Shelf;

  /** @param isDraft Whether the rules are being edited, so that saves are short-lived. */
  constructor(game: Game, isDraft: boolean, report: (message: string) => void) {
    const prefix = `cosmic:${game.name}:`;
    const shelf = new Shelf(prefix, report);
    const words = v.array(v.string());
    const settings = v.object({
      muted: v.boolean(),
      choices: words,
      seats: words,
      bindings: v.record(v.string(), words),
    });
    this.#shelf = shelf;
    this.settings = readJson(shelf, "settings", settings, report) ?? {
      muted: false,
      choices: [],
      seats: [],
      bindings: {},
    };
    this.scores = new HighScores(shelf, report);
    const saves = isDraft ? new Shelf(prefix, report, "sessionStorage") : shelf;
    this.saves = new SavedGame(game, saves, report);
  }

  keepSettings(): void {
    this.#shelf.write("settings", JSON.stringify(this.settings));
  }
}
