/** Where an object is. The angle is whole degrees, 0 east and counterclockwise. */
export interface ObjectState {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly id: number;
}

export const ASTEROID_TYPES = ["asteroid_small", "asteroid_large"] as const;

/** An asteroid's size. */
export type AsteroidType = (typeof ASTEROID_TYPES)[number];

/** An asteroid, in play or still to come. */
export interface AsteroidState extends ObjectState {
  readonly type: AsteroidType;
}

/** All that a state file holds. A map is the state that a game starts from. */
export interface GameState {
  readonly width: number;
  readonly height: number;
  readonly score: number;
  readonly fuel: number;
  readonly spaceship: ObjectState;
  readonly asteroids: readonly AsteroidState[];
  readonly bullets: readonly ObjectState[];
  readonly upcoming: readonly AsteroidState[];
}
