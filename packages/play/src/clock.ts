/** Time and chance, which a test supplies for itself. */
export interface Clock {
  /** Milliseconds since 1970. */
  date(): number;
  /** Milliseconds since some moment. It never goes back. */
  elapsed(): number;
  /** A whole number below 2³². */
  newSeed(): number;
  /** A word that no other game has had. */
  newId(): string;
}

/** The real time, and real chance. */
export const systemClock: Clock = {
  date: () => Date.now(),
  elapsed: () => performance.now(),
  newSeed: () => Math.floor(Math.random() * 2 ** 32),
  newId: () => Math.floor(Math.random() * 2 ** 53).toString(36),
};
