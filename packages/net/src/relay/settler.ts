import { GRACE_SECONDS, LEAD_SECONDS, type WireSeat } from "../protocol/fields.ts";
import { type MatchMessage, malformed } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import { notesOf, type Row, rowOf, VACANT } from "../protocol/row.ts";
import type { Member } from "./member.ts";
import type { Table } from "./referee.ts";
import { Turn } from "./turn.ts";

/** Picks that one seat may have waiting. A step takes one. */
const MOST_PICKS = 256;
/** A peer that has given nothing for this long is taken to be in a hidden tab. */
const LAPSE_SECONDS = 1;

export type InputMessage = Extract<MatchMessage, { 0: "input" | "pick" | "deciders" }>;

/** What one seat has given for steps that are not yet settled. */
class Pending {
  readonly texts = new Map<number, string>();
  /** The step after the last that it has given. Any that it passed over are at rest. */
  next = 0;
  readonly picks: { readonly step: number; readonly text: string }[] = [];
  /** The step of its latest pick, so that one that is sent again counts once. */
  pickedAt = -1;
}

/** Decides each step's input. Held input that is late is lost, and picks and seat changes wait. */
export class Settler {
  /** How many steps have been settled. */
  steps: number;
  /** When step 0 is due. */
  startsAt: number;
  readonly #table: Table;
  readonly #pending: Pending[];
  readonly #changes = new Map<number, WireSeat>();
  #turn: Turn;

  /** @param past Rows that were settled before a restart, from step `first` on. */
  constructor(table: Table, startsAt: number, first = 0, past: readonly Row[] = []) {
    this.steps = first + past.length;
    this.startsAt = startsAt;
    this.#table = table;
    this.#pending = Array.from({ length: table.terms.seats }, () => new Pending());
    this.#turn = new Turn(Math.max(startsAt, table.now()));
    for (const row of past) {
      for (const [seat, step] of notesOf(row, table.terms.seats).picks) {
        (this.#pending[seat] as Pending).pickedAt = step;
      }
    }
  }

  /** When the open turn's time is up, if turns have a limit. */
  get deadline(): number | undefined {
    const { rate, turnSeconds } = this.#table.terms;
    const isLimited = rate === "turns" && turnSeconds > 0;
    return isLimited ? this.#turn.openedAt + 1000 * turnSeconds : undefined;
  }

  take(member: Member, message: InputMessage): void {
    const table = this.#table;
    if (message[0] === "deciders") {
      const counts = message[2] === this.steps && member.player !== undefined;
      if (counts) this.#turn.report(member, message[3], message[4], table.now());
      return;
    }
    const [type, , seat, step, ...texts] = message;
    const pending = this.#pending[seat];
    if (!pending) throw malformed(`there is no seat ${seat}`);
    // A bot's input may still be on its way when its seat changes hands.
    if (table.speakerOf(seat) !== member) return;
    if (type === "input") this.#takeHeld(pending, step, texts);
    else this.#takePick(pending, step, message[4]);
  }

  changeSeat(index: number, seat: WireSeat): void {
    this.#changes.set(index, seat);
    if (seat.type === "empty") this.#pending[index] = new Pending();
  }

  isKeepingUp(member: Member): boolean {
    const lapse = this.#table.now() - 1000 * LAPSE_SECONDS;
    if (this.#table.terms.rate === "turns") {
      return this.#turn.hasReported(member) || this.#turn.openedAt > lapse;
    }
    return (this.#pending[member.player ?? -1]?.next ?? 0) >= this.#stepsBy(lapse);
  }

  /**
   * The rows of the steps that can be settled now.
   * @param hasFinished Whether a member has stopped giving input for good.
   */
  settle(hasFinished: (member: Member) => boolean = () => false): Row[] {
    const table = this.#table;
    const isExpected = (seat: number): boolean =>
      table.attendanceOf(seat) !== "vacant" && !hasFinished(table.speakerOf(seat) as Member);
    return table.terms.rate === "turns"
      ? this.#settleTurn(isExpected)
      : this.#settleDue(isExpected);
  }

  #takeHeld(pending: Pending, from: number, texts: readonly string[]): void {
    const lead = this.#stepsBy(this.#table.now() + 1000 * LEAD_SECONDS);
    const horizon = 1 + (this.#table.terms.rate === "turns" ? this.steps : lead);
    const to = Math.min(from + texts.length, horizon);
    for (let step = Math.max(from, this.steps); step < to; step++) {
      pending.texts.set(step, texts[step - from] as string);
    }
    if (to > from) pending.next = Math.max(pending.next, to);
  }

  #takePick(pending: Pending, step: number, text: string): void {
    // A turn that has been settled without its pick has had another made for it.
    const isPastTurn = this.#table.terms.rate === "turns" && step !== this.steps;
    if (isPastTurn || step <= pending.pickedAt) return;
    if (pending.picks.length >= MOST_PICKS) {
      throw new OnlineError("limit", `A seat may have at most ${MOST_PICKS} picks waiting.`);
    }
    pending.pickedAt = step;
    pending.picks.push({ step, text });
  }

  /**
   * Settles every step for which all connected seats have given input, or whose time is up. A seat
   * that has missed its time is not awaited until it is heard from again, so it delays the others
   * once, and not on every step.
   */
  #settleDue(isExpected: (seat: number) => boolean): Row[] {
    const table = this.#table;
    const overdue = this.#stepsBy(table.now() - 1000 * GRACE_SECONDS);
    let to = Number.POSITIVE_INFINITY;
    this.#pending.forEach(({ next }, seat) => {
      const isAwaited = table.attendanceOf(seat) === "present" && isExpected(seat);
      if (isAwaited && next >= overdue) to = Math.min(to, next);
    });
    if (to === Number.POSITIVE_INFINITY) to = overdue;
    const rows: Row[] = [];
    while (this.steps < to) rows.push(this.#nextRow(() => false));
    return rows;
  }

  #settleTurn(isExpected: (seat: number) => boolean): Row[] {
    const [table, now] = [this.#table, this.#table.now()];
    const hasGiven = (seat: number): boolean => !!this.#pending[seat]?.texts.has(this.steps);
    const isPresent = (seat: number): boolean => table.attendanceOf(seat) === "present";
    const isAwaited = (seat: number): boolean =>
      !hasGiven(seat) && isExpected(seat) && this.#turn.waitsFor(seat, isPresent(seat), now);
    const seats = [...this.#pending.keys()];
    const isTimeUp = now >= (this.deadline ?? Number.POSITIVE_INFINITY) + 1000 * GRACE_SECONDS;
    const isDue = isTimeUp
      ? seats.some((seat) => isPresent(seat) && isExpected(seat))
      : seats.some(hasGiven) && !seats.some(isAwaited);
    if (!isDue) return [];
    const row = this.#nextRow(isAwaited);
    this.#turn = new Turn(now);
    return [row];
  }

  #nextRow(isOutOfTime: (seat: number) => boolean): Row {
    const step = this.steps;
    const picks: [number, number, string][] = [];
    const inputs = this.#pending.map((pending, seat) => {
      const [pick] = pending.picks;
      if (pick && pick.step <= step) {
        picks.push([seat, pick.step, pick.text]);
        pending.picks.shift();
      }
      const text = pending.texts.get(step);
      pending.texts.delete(step);
      if (text !== undefined) return text;
      return this.#table.attendanceOf(seat) === "vacant" || isOutOfTime(seat) ? VACANT : "";
    });
    const seats = [...this.#changes];
    this.#changes.clear();
    this.steps++;
    return rowOf(inputs, { picks, seats });
  }

  /** How many steps have fallen due by a time. Turns never do. */
  #stepsBy(time: number): number {
    const { rate } = this.#table.terms;
    return rate === "turns" ? 0 : Math.max(0, Math.floor(((time - this.startsAt) * rate) / 1000));
  }
}
