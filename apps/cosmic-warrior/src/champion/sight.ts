/** What any player can see of an object. */
export interface Sighting {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly id: number;
  readonly type: string;
  readonly radius: number;
  readonly width: number;
  readonly height: number;
}

/** A bullet, and how many more moves it will make. */
export interface Flying {
  readonly bullet: Sighting;
  readonly moves: number;
}

/** All that a plan starts from. */
export interface Situation {
  readonly spaceship: Sighting;
  readonly asteroids: readonly Sighting[];
  readonly bullets: readonly Flying[];
  readonly fuel: number;
}
