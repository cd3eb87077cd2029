import type { Game } from "@cosmic/core";
import { Shelf } from "@cosmic/state/browser";
import * as v from "valibot";
import type { Rebindings } from "../input/person.ts";
import { SavedGame } from "./saved-game.ts";

/** What the player has chosen, for next time. */
export interface Settings {
  muted: boolean;
  /** The label chosen for each menu option, for each seat, and for the speed. */
  choices: string[];
  seats: string[];
  speed: string[];
  bindings: Rebindings;
}

/** All that the browser remembers about one game. */
export class Memory {
  readonly settings: Settings;
  readonly saves: SavedGame;
  readonly #shelf: Shelf;

  /** @param isDraft Whether the rules are being edited, so that saves last only as long as the tab. */
  constructor(
    game: Game,
    isDraft: boolean,
    readonly report: (message: string) => void,
  ) {
    const prefix = `cosmic:${game.name}:`;
    const words = v.array(v.string());
    const settings = v.object({
      muted: v.boolean(),
      choices: words,
      seats: words,
      speed: words,
      bindings: v.array(v.object({ slot: v.string(), codes: words })),
    });
    this.#shelf = new Shelf(prefix, report);
    this.settings = this.read("settings", settings) ?? {
      muted: false,
      choices: [],
      seats: [],
      speed: [],
      bindings: [],
    };
    this.saves = new SavedGame(
      game,
      isDraft ? new Shelf(prefix, report, "sessionStorage") : this.#shelf,
      this,
    );
  }

  keepSettings(): void {
    this.write("settings", this.settings);
  }

  write(name: string, value: object): void {
    this.#shelf.write(name, JSON.stringify(value));
  }

  /** Reads one of the host's own records. A damaged one is reported and set aside. */
  read<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    const text = this.#shelf.read(name);
    if (text === undefined) return undefined;
    try {
      const result = v.safeParse(schema, JSON.parse(text));
      if (result.success) return result.output;
    } catch {
      // Text that is not JSON is damaged like any other.
    }
    this.#shelf.write(`damaged:${name}`, text);
    this.#shelf.write(name, undefined);
    this.report(`The stored ${name.split(":")[0]} could not be read, and will start afresh.`);
    return undefined;
  }
}
