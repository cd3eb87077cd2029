import { hashData } from "@cosmic/core/internal";
import * as v from "valibot";

/**
 * What a save remembers of one item of a list: a hash of its sort, and then one of its contents.
 * An item that has been edited keeps the first half.
 */
export type Mark = string;

const SORT_LENGTH = 3;
const MARK_LENGTH = 10;
/** An unchanged item outweighs two that are only of the same sort. */
const SCORES = { unchanged: 3, edited: 1 };
/** The most items that a script or a knot may have. Comparing two lists costs their product. */
export const MOST_MARKS = 20_000;

export function markOf(sort: string, contents: string): Mark {
  return hashData(sort).slice(-SORT_LENGTH) + hashData(contents).slice(SORT_LENGTH - MARK_LENGTH);
}

/** Marks are saved as one text, with spaces between them. */
export const marksSchema: v.GenericSchema<string, Mark[]> = /* @__PURE__ */ v.pipe(
  v.string(),
  v.maxLength(MOST_MARKS * (MARK_LENGTH + 1)),
  v.transform((text) => text.split(" ", MOST_MARKS)),
);

/**
 * The places in today's list that an item of an older list may have gone to. It is certain only if
 * there is exactly one. -1 stands for having been removed.
 *
 * The lists are aligned as `diff` would align them, and every best alignment has its say.
 */
export function findAgain(before: readonly Mark[], at: number, now: readonly Mark[]): number[] {
  const mark = before[at];
  if (mark === undefined) return [-1];
  if (before.length === now.length && before.every((each, n) => each === now[n])) return [at];
  const isOnce = (list: readonly Mark[]): boolean =>
    list.includes(mark) && list.indexOf(mark) === list.lastIndexOf(mark);
  if (isOnce(before) && isOnce(now)) return [now.indexOf(mark)];

  const ahead = scoresAgainstStarts(before.slice(0, at), now);
  const behind = scoresAgainstStarts(before.slice(at + 1).reverse(), now.toReversed()).reverse();
  const around = (start: number, end: number): number => (ahead[start] ?? 0) + (behind[end] ?? 0);
  const ifRemoved = ahead.reduce((most, _, cut) => Math.max(most, around(cut, cut)), 0);
  const ifAt = now.map((other, place) => around(place, place + 1) + scoreOf(mark, other));
  const best = ifAt.reduce((most, score) => Math.max(most, score), ifRemoved);
  const places = ifAt.flatMap((score, place) => (score === best ? place : []));
  return ifRemoved === best ? [-1, ...places] : places;
}

/** For each length, the best score of aligning all of `items` with that much of the start of `list`. */
function scoresAgainstStarts(items: readonly Mark[], list: readonly Mark[]): number[] {
  let scores: number[] = new Array(list.length + 1).fill(0);
  for (const item of items) {
    const next = [0];
    for (const [at, other] of list.entries()) {
      const paired = (scores[at] ?? 0) + scoreOf(item, other);
      next.push(Math.max(paired, scores[at + 1] ?? 0, next[at] ?? 0));
    }
    scores = next;
  }
  return scores;
}

function scoreOf(one: Mark, other: Mark): number {
  if (one === other) return SCORES.unchanged;
  return other.startsWith(one.slice(0, SORT_LENGTH)) ? SCORES.edited : -Infinity;
}
