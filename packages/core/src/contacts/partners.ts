import { END } from "./cells.ts";
import type { SlotStack } from "./slot-stack.ts";

/** Marks a slot in `heads` that has no list: it is of another kind, or touches too many. */
export const UNLISTED = -2;
/** Keeping a longer list in order would cost more than searching for that one body. */
const LONGEST_WALK = 48;

const UNTESTED = 0;
export const APART = 1;
export const MEETING = 2;

/** For each body of a kind, a linked list of the others that its circle touches, oldest first. */
export class Partners {
  /** By slot: where its list begins in `links`. */
  heads = new Int32Array(0);
  /** Each link is a slot, and then where the next link is. */
  links = new Int32Array(0);
  /** By pair, which is a quarter of either of its links: what the narrow phase found. */
  verdicts = new Uint8Array(0);
  /** How many times the kind's members have asked about each other since it was last reset. */
  questions = 0;

  /** @param pairs The two slots of each touching pair, side by side. */
  list(members: readonly number[], slotCount: number, pairs: SlotStack): void {
    const { slots, count } = pairs;
    if (this.heads.length < slotCount) this.heads = new Int32Array(slotCount);
    if (this.links.length < 2 * count) {
      this.links = new Int32Array(3 * count);
      this.verdicts = new Uint8Array(count);
    }
    this.verdicts.fill(UNTESTED);
    const heads = this.heads.fill(UNLISTED);
    for (let member = 0; member < members.length; member++) heads[members[member]!] = END;
    for (let at = 0; at < count; at++) this.#insert(slots[at]!, slots[at ^ 1]!, 2 * at);
  }

  #insert(one: number, other: number, link: number): void {
    const { heads, links } = this;
    let next = heads[one]!;
    let last = END;
    for (let walked = 0; next >= 0 && links[next]! < other; walked++) {
      last = next;
      next = walked < LONGEST_WALK ? links[next + 1]! : UNLISTED;
    }
    links[link] = other;
    links[link + 1] = next;
    if (next === UNLISTED) heads[one] = UNLISTED;
    else if (last === END) heads[one] = link;
    else links[last + 1] = link;
  }
}
