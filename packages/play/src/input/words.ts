/** What the controls under the picture say. Players are counted from 1. */
export const inputWords = {
  /** The button that takes a turn, unless the game names it. */
  nextTurn: "Next turn",
  hint: "Hint",
  /** A dial's label, when several people have one. */
  playersDial: (player: number, label: string): string => `Player ${player} ${label}`,
};

export type InputWords = typeof inputWords;
