// Transcripts come from Python, whose sine is all but always the nearest double to the true value.
// JavaScript's is often one bit off, and differs between engines, so work in whole numbers.

/** The cosine and sine of a direction. */
export interface Heading {
  readonly cos: number;
  readonly sin: number;
}

/** Binary places of the fixed-point numbers below. */
const PLACES = 192n;
const ONE = 1n << PLACES;
const FULL_TURN = 0x6487ed5110b4611a62633145c06e0e68948127044533e63a0n;

/** The only angles within a turn where Python on Linux rounds a near tie the other way. */
const PYTHON_SINES: Readonly<Record<number, number>> = {
  297: -0.891006524188368,
  351: -0.15643446504023112,
};

/** A state file may hold any angles, so the cache needs a bound. */
const CACHE_LIMIT = 4096;
const cache = new Map<number, Heading>();

/**
 * The cosine and sine of `angle × (π / 180)` for a whole number of degrees, the same on every
 * engine. From -360 to 360 the bits are Python's; beyond that they are correctly rounded.
 * @example heading(90) // { cos: 6.123233995736766e-17, sin: 1 }, as in Python
 */
export function heading(angle: number): Heading {
  let known = cache.get(angle);
  if (known === undefined) {
    if (cache.size === CACHE_LIMIT) cache.clear();
    const { cos, sin } = taylorSeries(angle * (Math.PI / 180));
    const exception = PYTHON_SINES[Math.abs(angle)];
    known = { cos, sin: exception === undefined ? sin : exception * Math.sign(angle) };
    cache.set(angle, known);
  }
  return known;
}

function taylorSeries(radians: number): Heading {
  const scale = Number(ONE);
  const x = BigInt(radians * scale) % FULL_TURN;
  let cos = 0n;
  let sin = 0n;
  let term = ONE;
  for (let power = 0n; term !== 0n; power += 2n) {
    cos += term;
    term = (term * x) / ((power + 1n) << PLACES);
    sin += term;
    term = (-term * x) / ((power + 2n) << PLACES);
  }
  return { cos: Number(cos) / scale, sin: Number(sin) / scale };
}
