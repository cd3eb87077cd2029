/** Where an object is. */
export interface ObjectState {
  /** From the left edge. */
  readonly x: number;
  /** From the top edge. */
  readonly y: number;
  /** Whole degrees, 0 east and counterclockwise. */
  readonly angle: number;
  /** The course's id, which need not be unique. */
  readonly id: number;
}

/** The course's names for the two sizes. */
export const ASTEROID_TYPES = ["asteroid_small", "asteroid_large"] as const;

/** An asteroid's size. */
export type AsteroidType = (typeof ASTEROID_TYPES)[number];

/** An asteroid, in play or still to come. */
export interface AsteroidState extends ObjectState {
  /** Small or large. */
  readonly type: AsteroidType;
}

/** All that a state file holds. A map is the state that a game starts from. */
export interface GameState {
  /** The width of the map. */
  readonly width: number;
  /** The height of the map. */
  readonly height: number;
  /** The points so far. */
  readonly score: number;
  /** The fuel that is left. */
  readonly fuel: number;
  /** The player's spaceship. */
  readonly spaceship: ObjectState;
  /** The asteroids in play. */
  readonly asteroids: readonly AsteroidState[];
  /** The bullets in flight. */
  readonly bullets: readonly ObjectState[];
  /** The asteroids that will replace those destroyed, in order. */
  readonly upcoming: readonly AsteroidState[];
}
