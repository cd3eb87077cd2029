import { GRACE_SECONDS, LEAD_SECONDS, type RoomTerms, VACANT } from "../protocol/fields.ts";
import { InputLog } from "./input-log.ts";

/** Hashes are kept for the slowest peer to be compared with: about two minutes of them. */
const HASHES_KEPT = 128;

/** One seat's input for steps that are not yet settled. */
interface Pending {
  readonly texts: Map<number, string>;
  /** The step after the last that the seat has given. Any that it passed over are at rest. */
  next: number;
}

/** Whether a seat's input is to be waited for, is at rest, or has nobody left to give it. */
export type Attendance = "awaited" | "resting" | "vacant";

/** The relay's side of a match: it settles each step's input, and compares hashes. */
export class RelayMatch {
  readonly number: number;
  readonly seed: number;
  readonly startsAt: number;
  readonly log: InputLog = new InputLog();
  readonly #rate: number | "turns";
  readonly #pending: Pending[];
  readonly #hashes = new Map<number, string>();

  constructor(terms: RoomTerms, number: number, seed: number, now: number) {
    this.number = number;
    this.seed = seed;
    this.startsAt = now + 1000 * terms.countdown;
    this.#rate = terms.rate;
    this.#pending = Array.from({ length: terms.seats }, () => ({ texts: new Map(), next: 0 }));
  }

  /** Takes a seat's input for some steps. What is too late or too early is dropped. */
  give(seat: number, from: number, texts: readonly string[], now: number): void {
    const pending = this.#pending[seat] as Pending;
    const horizon =
      this.#rate === "turns" ? this.log.steps + 1 : this.#stepsBy(now + 1000 * LEAD_SECONDS) + 1;
    const to = Math.min(from + texts.length, horizon);
    for (let step = Math.max(from, this.log.steps); step < to; step++) {
      pending.texts.set(step, texts[step - from] as string);
    }
    if (to > from) pending.next = Math.max(pending.next, to);
  }

  /**
   * Settles every step for which all awaited seats have given input, or whose time is up. A seat
   * that has missed its time is not awaited until it is heard from again, so it delays the others
   * once, and not on every step.
   */
  settle(attendanceOf: (seat: number) => Attendance, now: number): void {
    const overdue = this.#stepsBy(now - 1000 * GRACE_SECONDS);
    let to = Number.POSITIVE_INFINITY;
    this.#pending.forEach(({ next }, seat) => {
      if (next >= overdue && attendanceOf(seat) === "awaited") to = Math.min(to, next);
    });
    if (to === Number.POSITIVE_INFINITY) to = overdue;
    for (let step = this.log.steps; step < to; step++) {
      this.log.append(
        this.#pending.map(
          ({ texts }, seat) => texts.get(step) ?? (attendanceOf(seat) === "vacant" ? VACANT : ""),
        ),
      );
      for (const { texts } of this.#pending) texts.delete(step);
    }
  }

  /** Whether a hash is the same as any player's for that step. Only a player's is kept. */
  agrees(step: number, hash: string, isPlayer: boolean): boolean {
    const known = this.#hashes.get(step);
    if (known !== undefined || !isPlayer) return hash === (known ?? hash);
    this.#hashes.set(step, hash);
    if (this.#hashes.size > HASHES_KEPT) this.#hashes.delete(Math.min(...this.#hashes.keys()));
    return true;
  }

  /** How many steps have fallen due by a time. Turns never do. */
  #stepsBy(time: number): number {
    if (this.#rate === "turns") return 0;
    return Math.max(0, Math.floor(((time - this.startsAt) * this.#rate) / 1000));
  }
}
