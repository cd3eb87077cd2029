/** What the controls under the picture say. Players are counted from 1. */
export const inputWords = {
  /** The button that takes a turn, unless the game names it. */
  nextTurn: "Next turn",
  hint: "Hint",
  /** What a screen reader calls the game's choices, and the one that has the focus. */
  choices: "Choices",
  focusedChoice: (label: string, place: number, count: number): string =>
    `${label}, ${place} of ${count}`,
  /** The buttons beside a text field. */
  acceptEntry: "OK",
  cancelEntry: "Cancel",
  /** How a touch screen works an action, on the Controls page. */
  touchStick: (side: "left" | "right"): string => (side === "left" ? "Left stick" : "Right stick"),
  touchButton: (face: string): string => `${face} button`,
  touchPicture: "Touch the picture",
  /** A dial's label, when several people have one. */
  playersDial: (player: number, label: string): string => `Player ${player} ${label}`,
};

export type InputWords = typeof inputWords;
