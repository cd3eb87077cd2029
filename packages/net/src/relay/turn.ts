import { GRACE_SECONDS } from "../protocol/fields.ts";
import type { Member } from "./member.ts";

/** The open step of a game of turns. The relay knows no rules, so peers say who has to decide. */
export class Turn {
  readonly openedAt: number;
  readonly #reporters = new Set<Member>();
  readonly #deciders = new Set<number>();
  /** Those of them that are waited for even when cut off. */
  readonly #needed = new Set<number>();
  #reportedAt = Number.POSITIVE_INFINITY;

  constructor(openedAt: number) {
    this.openedAt = openedAt;
  }

  /** Any one player's word is enough to have a seat waited for. */
  report(
    member: Member,
    deciders: readonly number[],
    needed: readonly number[],
    now: number,
  ): void {
    if (this.#reporters.has(member)) return;
    this.#reporters.add(member);
    for (const seat of deciders) this.#deciders.add(seat);
    for (const seat of needed) this.#needed.add(seat);
    this.#reportedAt = Math.min(this.#reportedAt, now);
  }

  hasReported(member: Member): boolean {
    return this.#reporters.has(member);
  }

  /** A connected seat gets a moment to speak for itself, so that a rival cannot skip its turn. */
  waitsFor(seat: number, isPresent: boolean, now: number): boolean {
    if (this.#reporters.size === 0 || this.#needed.has(seat)) return true;
    return isPresent && (this.#deciders.has(seat) || now - this.#reportedAt < 1000 * GRACE_SECONDS);
  }
}
