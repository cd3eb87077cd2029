import { Body, type Encounter, type Step } from "@cosmic/core";

/** A ship, saucer, rock or missile: something that a collision destroys. */
export abstract class Piece extends Body {
  /** What the player earns for shooting it. */
  get points(): number {
    return 0;
  }

  /** Whether this and another piece leave each other unharmed. Either can say so. */
  passesThrough(_other: Piece): boolean {
    return false;
  }

  /** Only the first blow counts, so a rock hit twice splits once. */
  destroy(step: Step): boolean {
    if (!step.consume(this)) return false;
    this.shatter(step);
    return true;
  }

  protected abstract shatter(step: Step): void;
}

/** A piece that looks for collisions. Rocks do not, which is why they ignore each other. */
export abstract class Striker extends Piece {
  override interact(step: Encounter): void {
    step.onContact(this, Piece, (other) => {
      if (this.passesThrough(other) || other.passesThrough(this)) return;
      if (other.destroy(step)) this.claim?.(other, step);
      if (this.destroy(step) && other instanceof Striker) other.claim?.(this, step);
    });
  }

  /** Told of each piece that this one destroys. */
  protected claim?(victim: Piece, step: Step): void;
}
