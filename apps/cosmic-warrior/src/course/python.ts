// Transcripts were made in Python, and two of its habits show in them.

/** Python's `%`. A tiny negative comes out as the size itself, not as 0. */
export function modulo(value: number, size: number): number {
  if (value > 0 && value < size) return value;
  const rest = value % size;
  return rest < 0 ? rest + size : rest + 0;
}

/** Python's `f"{value:.1f}"`: an exact tie goes to the even digit, and -0 keeps its sign. */
export function oneDecimal(value: number): string {
  if (value < 0 || Object.is(value, -0)) return `-${oneDecimal(-value)}`;
  // From here up, `toFixed` gives an exponent.
  if (value >= 1e21) return `${BigInt(value)}.0`;
  // The only ties that binary can hold are .25 and .75, and `toFixed` gets the second right.
  return value % 1 === 0.25 ? `${Math.floor(value)}.2` : value.toFixed(1);
}
