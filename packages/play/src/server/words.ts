/** What the menus for a server say. */
export interface ServerWords {
  /** When the server does not answer. */
  readonly noServer: string;
  /** The button, and the title, of the server's scores. */
  readonly leaderboard: string;
  /** The row that chooses between the two boards. */
  readonly period: string;
  /** The board of all runs. */
  readonly allTime: string;
  /** The board of today's seed. */
  readonly today: string;
  /** On a board with no entries. */
  readonly emptyBoard: string;
  /** One line of a board. */
  boardEntry(rank: number, name: string, score: number): string;
  /** Marks the player's own entry. */
  readonly yourEntry: string;
  /** What pressing an entry does. */
  readonly watchEntry: string;
  /** Starts a game from today's seed. */
  readonly dailyChallenge: string;
  /** Puts a finished game on the leaderboard. */
  readonly sendScore: string;
  /** Says what sending a score shows to others. */
  readonly aboutSending: string;
  /** The switch that sends each score without asking. */
  readonly sendsScores: string;
  /** The field for the name on the leaderboard. */
  readonly boardName: string;
  /** When that field is empty. */
  readonly needsName: string;
  /** While a score is on its way. */
  readonly sendingScore: string;
  /** When it could not be sent yet. */
  readonly scoreWaits: string;
  /** When it has been verified. A place is `null` if the run is not on that board. */
  scorePlaced(allTime: number | null, today: number | null): string;
  /** When a score from an earlier game has at last been sent. */
  earlierScoreSent(score: number): string;
  /** When the server will not rank it. */
  scoreRefused(cause: string): string;
  /** On the ending of a game that was continued from a save. */
  readonly continuedRun: string;
  /** Finds strangers to play with. */
  readonly quickMatch: string;
  /** The button, and the title, of the player's stored matches. */
  readonly myMatches: string;
  /** When there are none. */
  readonly noMatches: string;
  /** Names a match by its other players. */
  matchWith(others: readonly string[]): string;
  /** A match that waits for this player. */
  readonly yourMove: string;
  /** One that waits for others. */
  theirMove(names: readonly string[]): string;
  /** One that has not begun. */
  readonly notBegun: string;
  /** One in real time that has not ended. */
  readonly inPlay: string;
  /** One that has ended. */
  readonly matchOver: string;
}

export const serverWords: ServerWords = {
  noServer: "The game's server does not answer. Try again later.",
  leaderboard: "Leaderboard",
  period: "Board",
  allTime: "All time",
  today: "Today",
  emptyBoard: "No scores yet. Be the first.",
  boardEntry: (rank, name, score) => `${rank}. ${name} · ${score}`,
  yourEntry: "You",
  watchEntry: "Watch the replay",
  dailyChallenge: "Daily challenge",
  sendScore: "Send score",
  aboutSending: "Anyone can then see your name and score, and watch your game.",
  sendsScores: "Always send my scores",
  boardName: "Your name",
  needsName: "Type a name first.",
  sendingScore: "Sending your score…",
  scoreWaits: "The server does not answer. Your score will be sent later.",
  scorePlaced(allTime, today) {
    const places = [today && `#${today} today`, allTime && `#${allTime} of all time`].filter(
      Boolean,
    );
    return places.length > 0
      ? `Leaderboard: ${places.join(", ")}`
      : "Sent. It wins no new place on the leaderboard.";
  },
  earlierScoreSent: (score) => `Your score of ${score} has been sent to the leaderboard.`,
  scoreRefused: (cause) => `Not on the leaderboard. ${cause}`,
  continuedRun: "The leaderboard takes only games that were played without loading a save.",
  quickMatch: "Quick match",
  myMatches: "My matches",
  noMatches: "You are in no matches.",
  matchWith: (others) => (others.length > 0 ? `With ${others.join(", ")}` : "Only you"),
  yourMove: "Your turn",
  theirMove: (names) => `Waiting for ${names.join(", ")}`,
  notBegun: "Not begun",
  inPlay: "In play",
  matchOver: "Finished",
};
