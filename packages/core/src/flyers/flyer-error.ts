/** An error thrown by a flyer, with the kind and the phase that it came from. */
export class FlyerError extends Error {
  /** Always `"FlyerError"`. */
  override readonly name = "FlyerError";
  /** The flyer's name in the game's `kinds`. */
  readonly kind: string;
  /** The method that threw, such as `"interact"` or `"draw"`. */
  readonly phase: string;

  constructor(kind: string, phase: string, cause: unknown) {
    super(`${kind}.${phase}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
    this.kind = kind;
    this.phase = phase;
  }
}
