import { inputWords } from "../input/words.ts";
import { sessionWords } from "../words.ts";

/** Everything that a page says in words of its own, in English. */
export const englishWords = {
  ...sessionWords,
  ...inputWords,
  loading: "Loading",
  couldNotLoad: "The game could not load",
  tryAgain: "Try again",
  noSound: (cause: string): string => `There is no sound: ${cause}`,
  storageFull: "Browser storage is full, so progress will be lost when this page closes.",
  storageBlocked: "Browser storage is blocked, so progress will be lost when this page closes.",
  dropAdvice: "You can also drop a save or a replay on the game.",
  /** Shown in place of the pause menu and the ending, where those are turned off. */
  resumeCue: "Press Enter or tap to resume",
  restartCue: "Press Enter or tap to play again",
  fullScreen: "Full screen",
  /** On a touch screen, this comes between its controls and the list of keys. */
  otherControls: "With a keyboard or a gamepad (choose one to change it):",
  messages: "Messages",
  timeline: "Timeline",
  /** A key's name, given its `KeyboardEvent.code` and its usual name. */
  key: (_code: string, name: string): string => name,

  inspector: "Inspector",
  freeze: "Freeze",
  step: "Step",
  stepBack: "Step back",
  rewind: "Rewind",
  close: "Close",
  flyers: "Flyers",
  fields: "Fields",
  worldStatus: (step: number, flyers: number, seed: number): string =>
    `Step ${step} · ${flyers} flyers · seed ${seed}`,
  someListed: (count: number): string => `${count} listed`,
};

/** The host's own words. Those that take values are functions, and players are counted from 1. */
export type Words = typeof englishWords;
