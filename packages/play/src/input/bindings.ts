export type Device = "keys" | "pad";

/** The player's own choice of keys or buttons for one slot. These are stored in the settings. */
export interface Rebinding {
  readonly slot: string;
  readonly codes: readonly string[];
}

/** One action of one person, on one device. */
export interface BoundAction {
  /** Names it in a {@link Rebinding}. */
  readonly slot: string;
  /** Which of the people who share the machine, from 0. */
  readonly person: number;
  readonly device: Device;
  readonly label: string;
  readonly codes: readonly string[];
}

/** What came of offering a key or a button to a slot. */
export type RebindResult =
  | {
      readonly type: "bound";
      /** The slots that change. */
      readonly changes: readonly Rebinding[];
      /** The actions that had the code, each with what it has now. */
      readonly rivals: readonly BoundAction[];
    }
  /** The code pauses the game, or can never reach it. */
  | { readonly type: "pauses" | "unusable" }
  /** Another action needs the code, and nothing can be given to it in exchange. */
  | { readonly type: "taken"; readonly by: string };
