/** What a bot has done wrong. */
export interface Faults {
  /** Moves lost by throwing or answering nonsense. */
  readonly lostMoves: number;
  /** The step and the message of the first. */
  readonly firstLostMove: string | null;
  /** Why it lost the whole game, if it did. */
  readonly forfeit: string | null;
}

/** A bot failed to start, hung, exited or flooded its output, and so loses the game. */
export class ForfeitError extends Error {
  override readonly name = "ForfeitError";
}

/** A bot answered, but not with a move. */
export class LostMove extends Error {}
