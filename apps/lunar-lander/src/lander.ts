/** What the instruments read. A negative velocity is downward. */
export interface Status {
  readonly altitude: number;
  readonly velocity: number;
  readonly fuel: number;
}

/** Speed gained for each unit of fuel burnt. */
export const PUSH = 4;
/** Speed lost every turn. */
export const GRAVITY = 2;
/** The fastest fall that the legs can take. */
export const SAFE_VELOCITY = -10;

/** The lowest and highest start that is accepted. */
export const LIMITS = {
  altitude: [1, 1_000_000],
  velocity: [-10_000, 10_000],
  fuel: [0, 100_000],
} as const;

/**
 * All the rules of the game. It does no input or output.
 * @example
 * const lander = new LunarLander({ altitude: 50 });
 * while (!lander.isDown) lander.update(lander.velocity < -8 ? 1 : 0);
 */
export class LunarLander implements Status {
  altitude: number;
  velocity: number;
  fuel: number;

  /** @throws RangeError unless each value is a whole number within {@link LIMITS}. */
  constructor({ altitude = 200, velocity = 0, fuel = 30 }: Partial<Status> = {}) {
    this.altitude = withinLimits("altitude", altitude);
    this.velocity = withinLimits("velocity", velocity);
    this.fuel = withinLimits("fuel", fuel);
  }

  get isDown(): boolean {
    return this.altitude === 0;
  }

  get hasCrashed(): boolean {
    return this.isDown && this.velocity < SAFE_VELOCITY;
  }

  /** The last line of a game. */
  get verdict(): string {
    return this.hasCrashed ? "Crash! Oh no!" : "Hooray, the Eagle has landed!";
  }

  /**
   * Takes a turn, and says how much fuel it burnt. Once down, the lander stays as it is.
   * @throws RangeError for a negative or fractional thrust.
   */
  update(thrust: number): number {
    if (!Number.isInteger(thrust) || thrust < 0) {
      throw new RangeError(`thrust: expected a whole number from 0 up, found ${thrust}`);
    }
    if (this.isDown) return 0;
    const burn = Math.min(thrust, this.fuel);
    this.fuel -= burn;
    this.velocity += PUSH * burn - GRAVITY;
    this.altitude = Math.max(this.altitude + this.velocity, 0);
    return burn;
  }

  /** A separate lander in the same state, which in flight may be beyond the limits on a start. */
  clone(): LunarLander {
    return Object.assign(new LunarLander(), this);
  }
}

function withinLimits(name: keyof Status, value: number): number {
  const [min, max] = LIMITS[name];
  if (Number.isInteger(value) && value >= min && value <= max) return value + 0;
  throw new RangeError(`${name}: expected a whole number from ${min} to ${max}, found ${value}`);
}
