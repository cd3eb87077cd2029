import type { Member } from "./member.ts";

/** Milliseconds that a vote waits for players who are behind, as in a hidden tab. */
const PATIENCE = 3000;

/** The players' hashes of one step. The world that most of them have is the true one. */
export class Ballot {
  /** The hash that has won, once one has. */
  agreed: string | undefined;
  /** Watchers' hashes are here too, to be checked. They do not count. */
  readonly votes: Map<Member, string> = new Map();
  readonly #openedAt: number;

  constructor(now: number) {
    this.#openedAt = now;
  }

  /** @param voters How many players are there to vote. */
  count(voters: number, now: number): "open" | "decided" | "tied" {
    const tally = new Map<string, number>();
    let cast = 0;
    for (const [member, hash] of this.votes) {
      if (member.player === undefined) continue;
      tally.set(hash, (tally.get(hash) ?? 0) + 1);
      cast++;
    }
    const [first, second] = [...tally].sort((one, other) => other[1] - one[1]);
    if (!first) return "open";
    const isComplete = cast >= voters || now - this.#openedAt > PATIENCE;
    if (2 * first[1] <= voters && !isComplete) return "open";
    if (first[1] === second?.[1]) return "tied";
    this.agreed = first[0];
    return "decided";
  }

  /** Those whose hash has lost. */
  get outvoted(): Member[] {
    return [...this.votes].flatMap(([member, hash]) => (hash === this.agreed ? [] : member));
  }
}
