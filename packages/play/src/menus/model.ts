/** The built-in screens. */
export type ScreenId =
  | "loading"
  | "title"
  | "lobby"
  | "countdown"
  | "pause"
  | "ending"
  | "scores"
  | "leaderboard"
  | "sendScore"
  | "matches"
  | "page"
  | "controls"
  | "settings"
  | "files"
  | "savedGames"
  | "savedGame"
  | "saveGame"
  | "confirm"
  | "failure";

/** A screen as data. A host presents it, and calls its functions for what the player does. */
export interface MenuModel {
  /** Which screen it is. */
  readonly id: ScreenId;
  /** Its heading. */
  readonly title: string;
  /** Paragraphs under the title. */
  readonly lines: readonly string[];
  /** What the player can read, press or change, in order. */
  readonly items: readonly MenuItem[];
  /** What Escape and the gamepad's B do. */
  readonly back?: (() => void) | undefined;
  /** A line about what has just happened. */
  readonly status?: string | undefined;
  /** What is wrong, or why the last thing that was tried failed. */
  readonly problem?: string | undefined;
  /** How much has loaded, from 0 to 1. */
  readonly progress?: number;
  /** While this is true its functions do nothing, as an ending's must until the controls rest. */
  readonly isLocked?: boolean;
}

/** One thing in a menu. */
export type MenuItem =
  ActionItem | SelectItem | ToggleItem | RangeItem | TableItem | BindingItem | LinkItem | TextItem;

/** What every item has. */
export interface ItemBase {
  /** The same in every language, and unique in its menu: `"start"`, `"resume"`, `"restart"`. */
  readonly id: string;
  /** What the player sees it called. */
  readonly label: string;
}

/** A button. */
export interface ActionItem extends ItemBase {
  /** Tells it from the other sorts of item. */
  readonly type: "action";
  /** Enter presses the `"main"` one, and `"major"` ones stand beside it. */
  readonly rank?: "main" | "major" | undefined;
  /** More about what it does. */
  readonly note?: string | undefined;
  /** Presses it. */
  run(): void;
}

/** A choice of one among several. */
export interface SelectItem extends ItemBase {
  /** Tells it from the other sorts of item. */
  readonly type: "select";
  /** The label of each choice. */
  readonly choices: readonly string[];
  /** An index into `choices`, or -1 where a file has overruled them all. */
  readonly chosen: number;
  /** Takes the choice at an index. */
  choose(index: number): void;
}

/** Something that is on or off. */
export interface ToggleItem extends ItemBase {
  /** Tells it from the other sorts of item. */
  readonly type: "toggle";
  /** Whether it is on now. */
  readonly isOn: boolean;
  /** Turns it on or off. */
  set(isOn: boolean): void;
}

/** An amount from 0 to 1. */
export interface RangeItem extends ItemBase {
  /** Tells it from the other sorts of item. */
  readonly type: "range";
  /** The amount now. */
  readonly value: number;
  /** Changes the amount. */
  set(value: number): void;
}

/** Rows to read, each with a name and a value. */
export interface TableItem extends ItemBase {
  /** Tells it from the other sorts of item. */
  readonly type: "table";
  /** The rows, from the top. */
  readonly rows: readonly (readonly [name: string, value: string])[];
}

/** An action's keys, or its gamepad buttons. */
export interface BindingItem extends ItemBase {
  /** Tells it from the other sorts of item. */
  readonly type: "binding";
  /** Whose it is, where several people share the machine. */
  readonly owner?: string | undefined;
  /** Whether it binds keys or gamepad buttons. */
  readonly device: "keys" | "pad";
  /** As in `KeyboardEvent.code`, or the names of gamepad buttons. */
  readonly codes: readonly string[];
  /** Gives the action another key or button. */
  bind(code: string): void;
}

/** An address to copy. */
export interface LinkItem extends ItemBase {
  /** Tells it from the other sorts of item. */
  readonly type: "link";
  /** The address. */
  readonly url: string;
}

/** A line for the player to type. */
export interface TextItem extends ItemBase {
  /** Tells it from the other sorts of item. */
  readonly type: "text";
  /** The text as it stands. */
  readonly value: string;
  /** Replaces the text. */
  set(value: string): void;
}
