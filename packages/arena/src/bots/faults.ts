/** What a bot has done wrong. */
export interface Faults {
  /** Moves lost by throwing or answering nonsense. */
  readonly lostMoves: number;
  /** The step and the message of the first. */
  readonly firstLostMove: string | null;
  /** Why it lost the whole game, if it did. */
  readonly forfeit: string | null;
  /** Lines on its standard output that were not answers, if there were any. They cost no move. */
  readonly strayLines?: number;
  /** The step and the text of the first. */
  readonly firstStrayLine?: string;
}

export const NO_FAULTS: Faults = { lostMoves: 0, firstLostMove: null, forfeit: null };

/** A bot failed to start, hung, exited or flooded its output, and so loses the game. */
export class ForfeitError extends Error {
  /** The name of the class. */
  override readonly name = "ForfeitError";
}

/** A bot answered, but not with a move. */
export class LostMove extends Error {}

/** A bot that returns nothing has most likely forgotten to, and has not chosen to rest. */
export function checkedAction(action: unknown): unknown {
  if (action === undefined || action === null)
    throw new Error("returned nothing; return {} to rest");
  return action;
}
