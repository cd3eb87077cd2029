import { OnlineError } from "../protocol/online-error.ts";
import { Ballot } from "./ballot.ts";
import type { Follower } from "./follower.ts";
import type { Member } from "./member.ts";
import type { Table } from "./referee.ts";

/** Ballots are kept for the slowest peer to be compared with: about two minutes of them. */
const BALLOTS_KEPT = 128;
/** A peer that needs more repairs than this, in so many milliseconds, has other rules. */
const MOST_REPAIRS = 2;
const REPAIRS_WITHIN = 120_000;

/** Compares the peers' hashes. The majority plays on, and the odd one is repaired or told why. */
export class Agreement {
  /** Whether the players have agreed that the game has ended. */
  hasEnded = false;
  readonly #table: Table;
  readonly #followers: ReadonlyMap<Member, Follower>;
  readonly #ballots = new Map<number, Ballot>();
  /** The steps whose ballots need counting. */
  readonly #open = new Set<number>();

  constructor(table: Table, followers: ReadonlyMap<Member, Follower>) {
    this.#table = table;
    this.#followers = followers;
  }

  /** The players who are connected, and not being repaired. */
  get voters(): Follower[] {
    return [...this.#followers.values()].filter(
      ({ member, isInStep }) => member.isPresent && member.player !== undefined && isInStep,
    );
  }

  vote(member: Member, step: number, hash: string): void {
    const ballots = this.#ballots;
    if (!ballots.has(step) && member.player === undefined) return;
    const ballot = ballots.get(step) ?? new Ballot(this.#table.now());
    ballot.votes.set(member, hash);
    ballots.set(step, ballot);
    this.#open.add(step);
    if (ballots.size > BALLOTS_KEPT) ballots.delete(Math.min(...ballots.keys()));
  }

  /** The hash that won at a step, if it was also this member's. */
  agreedHashOf(member: Member, step: number): string | undefined {
    const ballot = this.#ballots.get(step);
    return ballot?.votes.get(member) === ballot?.agreed ? ballot?.agreed : undefined;
  }

  review(): void {
    for (const step of this.#open) {
      const ballot = this.#ballots.get(step);
      const outcome = ballot?.count(this.voters.length, this.#table.now());
      if (outcome === "open") continue;
      this.#open.delete(step);
      if (outcome === "tied") this.#table.close(parted("The players' games differ", step));
      else if (ballot) this.#enforce(ballot, step);
    }
    this.#tellAgreed();
  }

  /** Has a peer sent a save from `step` on, unless that has been tried too often or is too late. */
  repair(follower: Follower, step: number): void {
    const now = this.#table.now();
    follower.desyncs = [...follower.desyncs.filter((at) => now - at < REPAIRS_WITHIN), now];
    follower.need = { step, since: now };
    for (const ballot of this.#ballots.values()) ballot.votes.delete(follower.member);
    if (follower.hasFinished || follower.desyncs.length > MOST_REPAIRS) this.giveUp(follower);
  }

  giveUp({ member, need }: Follower): void {
    const failure = parted("Your game differs from the other players'", need?.step ?? 0);
    this.#table.expel(member, failure);
  }

  #enforce(ballot: Ballot, step: number): void {
    for (const member of ballot.outvoted) {
      const follower = this.#followers.get(member);
      if (follower?.isInStep) this.repair(follower, step);
    }
    for (const { member, hasEnded, hashedTo } of this.#followers.values()) {
      const hasWon = member.player !== undefined && ballot.votes.get(member) === ballot.agreed;
      this.hasEnded ||= hasWon && hasEnded && hashedTo === step;
    }
  }

  /** Tells each who has finished, once every player who is there has been checked as far. */
  #tellAgreed(): void {
    for (const follower of this.#followers.values()) {
      if (!follower.hasFinished || follower.hasBeenToldAgreed) continue;
      const isBehind = (one: Follower): boolean =>
        !one.hasFinished && one.hashedTo < follower.hashedTo;
      if (this.voters.some(isBehind)) continue;
      follower.hasBeenToldAgreed = true;
      follower.member.send(["agreed"]);
    }
  }
}

function parted(what: string, step: number): OnlineError {
  return new OnlineError(
    "parted",
    `${what} at step ${step} (a desync). The copies of the game are not the same, or its rules are not deterministic.`,
  );
}
