import type { Drawing, markup, Size, Sound, TextStyle, View } from "@cosmic/core";

/** What a dialogue box shows at one time. */
export interface Line {
  /** Who says it. Leave it out for narration. */
  readonly speaker?: string;
  /** The words. They may hold `<b>` and the style's `tags`. */
  readonly text: string;
  /** What the player may answer, once all the words show. */
  readonly answers?: readonly string[];
  /** Asks the player to type something. */
  readonly entry?: { readonly maxLength: number; readonly initial?: string };
  /** Notes for the game, such as an ink line's `# angry`. They are not shown. */
  readonly tags?: readonly string[];
}

/** How a player went on from a line. */
export interface Reply {
  /** The place of the answer among the line's `answers`, or -1 if it had none. */
  readonly index: number;
  /** The answer's words, or what was typed, or else empty. */
  readonly text: string;
}

/** How a dialogue box looks and sounds. */
export interface DialogueStyle {
  /** The font, size and colour of the words. The box's spacing follows from the size. */
  readonly text?: TextStyle;
  /** The colour of the speaker's name, and of the answer that has the focus. Defaults to gold. */
  readonly accent?: string;
  /** The looks and icons that the words may name, as `markup` takes them. */
  readonly tags?: Parameters<typeof markup>[1];
  /** The width of the words. Defaults to two thirds of the screen. */
  readonly width?: number;
  /** The edge of the screen that the box is at. Defaults to the bottom. */
  readonly edge?: "top" | "bottom";
  /** Defaults to 50. With `Infinity`, a line shows all at once. */
  readonly lettersPerSecond?: number;
  /** Played every few letters, at a pitch that varies with them. */
  readonly voice?: Sound;
  /** The words on the box's own buttons, for a game in another language. */
  readonly labels?: Partial<typeof LABELS>;
  /** Draws what is behind the words, centred on the origin. */
  panel?(size: Size): Drawing;
  /** Draws the speaker's face, which goes beside the words. */
  portrait?(line: Line, view: View, isTyping: boolean): Drawing;
}

export const LABELS = { next: "Next", skip: "Skip", type: "Type an answer" };
