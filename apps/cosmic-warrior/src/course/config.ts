/** The course's numbers. Speeds are per frame, and angles are degrees. */
export const config = {
  radius: { spaceship: 12, bullet: 3, asteroid_small: 16, asteroid_large: 32 },
  speed: { spaceship: 10, bullet: 30, asteroid_small: 3, asteroid_large: 3 },
  points: { spaceship: -100, asteroid_small: 150, asteroid_large: 100 },
  turn: 15,
  bulletMoves: 5,
  frameFuel: 1,
  shotFuel: 2,
  /** The least fuel with which a spaceship can shoot. */
  fuelToShoot: 10,
  /** Percentages of the starting fuel. */
  fuelWarnings: [75, 50, 25],
  frameSeconds: 0.03,
} as const;

/** What an object is, as the course's files and transcripts spell it. */
export type ObjectType = keyof typeof config.radius;
