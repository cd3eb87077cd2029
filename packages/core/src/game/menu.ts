import type { Controls } from "../input/controls.ts";
import type { World } from "../world/world.ts";
import type { Bot } from "./bot.ts";

/** A choice to make before starting, such as the mode. */
export interface MenuOption<Setup extends object = object> {
  /** The name of its row in the start menu. */
  readonly label: string;
  /** The chosen `setup` of each option is merged, in order, into the game's. */
  readonly choices: readonly { readonly label: string; readonly setup: Partial<Setup> }[];
  /** The label of the choice that it begins with. Defaults to the first. */
  readonly initial?: string;
}

/** A page of text behind a button in the start menu. */
export interface MenuPage {
  /** Its heading, and the label of its button. */
  readonly title: string;
  /** Its words, as plain text. */
  readonly paragraphs: readonly string[];
}

/** How hosts present a game. It is data, so that a browser and a terminal can both follow it. */
export interface Menu<C extends Controls = Controls, Setup extends object = object> {
  /** Defaults to the game's name. */
  readonly title?: string;
  /** A line under the title. */
  readonly tagline?: string;
  /** The colour of titles and buttons, unless the page sets `--cosmic-accent`. */
  readonly accent?: string;
  /** Rows of choices in the start menu, which make up the setup. */
  readonly options?: readonly MenuOption<Setup>[];
  /** A page titled "Help" also gets the list of keys. */
  readonly pages?: readonly MenuPage[];
  /** The setup of a game to run, with nobody playing, behind the start menu. */
  readonly attract?: Partial<Setup>;
  /** Keys that pause, besides Escape. Defaults to `["KeyP"]`. */
  readonly pauseKeys?: readonly string[];
  /** Speeds that the player may choose among during play, as multiples of the rate. */
  readonly speeds?: readonly number[];
  /** Keeps the game's messages in a list beside the picture, and not as passing notices. */
  readonly log?: boolean;
  /** In a game of turns: the button that takes one, and how long its motion is shown for. */
  readonly turn?: { readonly label: string; readonly seconds: number };
  /** Holds the ending's pop-up back for a last animation, and keeps it clear of the picture. */
  readonly ending?: { readonly delay?: number; readonly place?: "top" | "center" | "bottom" };
  /** Bots that can take any player's seat, by label. With none here or in `pilots`, the autopilot can. */
  readonly bots?: Readonly<Record<string, Bot<unknown, C, Setup>>>;
  /** More bots, that are made anew for each game: to remember, think slowly, or draw their plans. */
  readonly pilots?: readonly {
    readonly label: string;
    /** Whether the game must wait while it thinks. Online, only a game of turns can. */
    readonly isSlow?: boolean;
    create(): Bot<unknown, C, Setup>;
  }[];
  /** Lets the player pick or drop a file of the game's own to start from. Errors are shown. */
  readonly importer?: {
    readonly label: string;
    readonly maxBytes?: number;
    read(text: string): Partial<Setup>;
  };
  /** Lets the player download the game in a format of its own. Errors are shown. */
  readonly exporter?: {
    readonly label: string;
    readonly fileName: string;
    write(world: World<C, Setup>): string;
  };

  /** How many people have a score, where several take turns in one seat. Defaults to `players`. */
  contestants?(setup: Setup): number;

  /** Changes to a setup that make it no easier or harder, so that their high scores are shown too. */
  sharesScoresWith?(setup: Setup): readonly Partial<Setup>[];

  /** What to call a saved game, such as `"The Old Mine · 3 pearls"`. Defaults to its mode and time. */
  describe?(world: World<C, Setup>): string;

  /** False while the world shows a title or a shop, which is not stored as a saved game. */
  isSaved?(world: World<C, Setup>): boolean;

  /** Advice for the player who asks for it. */
  hint?(world: World<C, Setup>): string;
}
