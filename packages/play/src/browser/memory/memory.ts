import type { Game, World } from "@cosmic/core";
import { Shelf } from "@cosmic/state/browser";
import type { Rebindings } from "../input/person.ts";
import { messageOf } from "../page/dom.ts";
import type { Play, Seats } from "../shows/play.ts";

/** What the player has chosen, for next time. */
export interface Settings {
  muted: boolean;
  /** The label chosen for each menu option, for each seat, and for the speed. */
  choices: string[];
  seats: string[];
  speed: string[];
  bindings: Rebindings;
}

/** A game that was left unfinished. */
export interface Unfinished {
  readonly world: World;
  readonly seats: Seats;
  readonly isRanked: boolean;
}

/** All that the browser remembers about one game. */
export class Memory {
  settings: Settings = { muted: false, choices: [], seats: [], speed: [], bindings: [] };
  /** Why the stored game cannot be read, if so. Nothing is saved over it until it is discarded. */
  fault: string | undefined;
  readonly shelf: Shelf;
  readonly #saves: Shelf;
  /** Fetched only when there is something to read. */
  #readers: typeof import("./readers.ts") | undefined;
  #keptAt: [World, number] | undefined;
  #reported = "";

  /** @param isDraft Whether the rules are being edited, so that saves last only as long as the tab. */
  constructor(
    readonly game: Game,
    isDraft: boolean,
    readonly report: (message: string) => void,
  ) {
    const prefix = `cosmic:${game.name}:`;
    this.shelf = new Shelf(prefix, report);
    this.#saves = isDraft ? new Shelf(prefix, report, "sessionStorage") : this.shelf;
  }

  /** The text of the game to continue. */
  get save(): string | undefined {
    return this.#saves.read("save");
  }

  /** Reads what an earlier visit left. */
  async recall(): Promise<Unfinished | undefined> {
    if ((this.shelf.read("settings") ?? this.save) === undefined) return undefined;
    this.#readers ??= await import("./readers.ts");
    this.settings = this.#readers.readSettings(this) ?? this.settings;
    return this.#readers.readUnfinished(this);
  }

  keepSettings(): void {
    this.write("settings", this.settings);
  }

  write(name: string, record: object): void {
    this.shelf.write(name, JSON.stringify(record));
  }

  /** Stores a game in play, or forgets it once it has ended. */
  keep({ world, seats, isRanked }: Play): void {
    const isKept = this.#keptAt?.[0] === world && this.#keptAt[1] === world.steps;
    if (this.fault || world.failure || isKept) return;
    this.#keptAt = [world, world.steps];
    try {
      this.#saves.write("save", world.ending ? undefined : world.save());
      this.write("seating", { seats, isRanked });
    } catch (error) {
      const message = `The game cannot be saved: ${messageOf(error)}`;
      if (message !== this.#reported) this.report(message);
      this.#reported = message;
    }
  }

  discardSave(): void {
    this.#saves.write("save", undefined);
    this.fault = undefined;
  }
}
