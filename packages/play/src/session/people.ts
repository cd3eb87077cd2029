import type { Input, World } from "@cosmic/core";

/** Everyone at this machine's controls, as the session sees them. */
export interface People {
  /** Whether any key, button or finger is down, in a menu as well as in play. */
  readonly isAnyHeld: boolean;
  /** How their keys and gamepad buttons can be changed. */
  readonly bindings: Bindings;
  /** Gives the controls to the people in some of a world's seats, and takes them from any others. */
  seat(world: World, players: readonly number[]): void;
  /** Whether a turn is waiting to be taken. Always true in real time. */
  isReady(world: World): boolean;
  /** A seated player's input for the step that `world` is about to take. Asked once a step. */
  read(player: number, world: World): Input;
  /** Lets go of everything, and forgets taps that no step has read. Turns that were called still wait. */
  releaseAll(): void;
  /** Forgets taps that no step has read. What is held stays held. */
  forgetTaps(): void;
}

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

/** Which key or button does what. */
export interface Bindings {
  /** The player's own choices. The session sets these from the settings. */
  rebindings: readonly Rebinding[];
  /** What can be bound when this many people play a world. */
  list(world: World, people: number): readonly BoundAction[];
  /** Works out a change, and does not make it. */
  rebind(world: World, people: number, slot: string, code: string): RebindResult;
}
