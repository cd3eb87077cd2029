import { OnlineError } from "@cosmic/net";
import type { Move, Table } from "@cosmic/net/internal";
import type { SeatMove } from "../rules/seat-moves.ts";
import type { RefereedRecord } from "./records.ts";

// In milliseconds.
/** A move that the server makes for a seat waits this long, so that people can follow the game. */
const THINKING = 600;
/** For a move that was made in time and is still on its way. */
const GRACE = 250;

const MOST_QUEUED = 64;

/** The moves that have come for a refereed match, and whether its next step can be taken. */
export class OpenStep {
  readonly #table: Table;
  readonly #queued: string[][];
  readonly #answered: number[];
  #steps = 0;
  #deciders: readonly number[] = [];
  #openedAt: number;
  #timedFrom: number;

  constructor(table: Table, opensAt: number, record?: RefereedRecord) {
    const seats = Array.from({ length: table.terms.seats }, (_, seat) => seat);
    this.#table = table;
    this.#queued = seats.map((seat) => [...(record?.queued[seat] ?? [])]);
    this.#answered = seats.map((seat) => record?.answered[seat] ?? -1);
    this.#openedAt = this.#timedFrom = opensAt;
  }

  /** When the turn's time is up, if turns have a limit. */
  get deadline(): number | null {
    const { rate, turnSeconds } = this.#table.terms;
    return rate === "turns" && turnSeconds > 0 ? this.#timedFrom + 1000 * turnSeconds : null;
  }

  /** The seats that have something to decide, and have not. */
  get waitingFor(): number[] {
    return this.#deciders.filter((seat) => this.#queued[seat]?.length === 0);
  }

  /** Copies, for storing. */
  get moves(): Pick<RefereedRecord, "queued" | "answered"> {
    return { queued: this.#queued.map((inputs) => [...inputs]), answered: [...this.#answered] };
  }

  /**
   * Opens the step that follows a world.
   * @param isNewTurn False if nobody really moved, which must not win them more time.
   */
  open(steps: number, deciders: readonly number[], isNewTurn: boolean): void {
    const { rate } = this.#table.terms;
    const now = this.#table.now();
    // In real time the steps keep their rhythm, but never hurry to make up for a stall.
    const earliest = rate === "turns" ? now : now - 500 / rate;
    this.#steps = steps;
    this.#deciders = deciders;
    this.#openedAt = Math.max(this.#openedAt, earliest);
    if (isNewTurn) this.#timedFrom = this.#openedAt;
  }

  /** Returns false for a move that is a repeat, or is not that seat's to make now. */
  give({ seat, step, input }: Move): boolean {
    const queue = this.#queued[seat];
    if (!queue || step > this.#steps || step <= (this.#answered[seat] as number)) return false;
    if (this.#table.terms.rate === "turns") {
      if (step < this.#steps || !this.waitingFor.includes(seat) || this.#isTimeUp()) return false;
    } else if (queue.length >= MOST_QUEUED) {
      throw new OnlineError("limit", `A seat may have at most ${MOST_QUEUED} moves waiting.`);
    }
    queue.push(input);
    this.#answered[seat] = step;
    return true;
  }

  /** Lets somebody who takes over a seat answer the open step. */
  clear(seat: number): void {
    this.#queued[seat] = [];
    this.#answered[seat] = -1;
  }

  /**
   * Takes each seat's move, if the step is due.
   * @param isBot Whether the server plays a seat.
   */
  take(isBot: (seat: number) => boolean): SeatMove[] | undefined {
    const table = this.#table;
    const { rate } = table.terms;
    const isVacant = (seat: number): boolean => table.attendanceOf(seat) === "vacant";
    const { waitingFor } = this;
    if (!this.#isDue(waitingFor.every((seat) => isBot(seat) || isVacant(seat)))) return undefined;
    if (rate !== "turns") this.#openedAt += 1000 / rate;
    // Until it opens again, nothing more is awaited.
    this.#deciders = [];
    return this.#queued.map((queue, seat) => {
      const input = queue.shift();
      if (input !== undefined) return { input };
      if (rate === "turns" && !waitingFor.includes(seat)) return "rest";
      if (isBot(seat)) return "bot";
      if (rate === "turns" || isVacant(seat)) return "vacant";
      return table.attendanceOf(seat) === "present" ? "held" : "rest";
    });
  }

  #isDue(needsNoPerson: boolean): boolean {
    const table = this.#table;
    const { rate } = table.terms;
    const waited = table.now() - this.#openedAt;
    const hasMoves = this.#queued.some((queue) => queue.length > 0);
    if (rate === "turns" && hasMoves && this.waitingFor.length === 0) return true;
    // With only watchers in the room, no clock runs and no bot moves.
    if (!this.#queued.some((_, seat) => table.attendanceOf(seat) === "present")) {
      this.#timedFrom = table.now();
      return false;
    }
    if (rate !== "turns") return waited >= 1000 / rate;
    return this.#isTimeUp() || (needsNoPerson && waited >= THINKING);
  }

  #isTimeUp(): boolean {
    return this.#table.now() >= (this.deadline ?? Number.POSITIVE_INFINITY) + GRACE;
  }
}
