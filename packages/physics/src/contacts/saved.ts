import { withLength } from "../arrays.ts";
import { Motion } from "../bodies/member.ts";
import type { Members } from "../bodies/members.ts";
import { Link, Row, type Rows } from "./rows.ts";

// A saved list holds the first part of each contact's row, in order of the two ids.

/** It is negative for pieces that are only near. */
export function depthAt(saved: Float64Array, at: number): number {
  return -Math.min(saved[at + Row.Gap1]!, saved[at + Row.Gap2]!);
}

export function isTouching(saved: Float64Array, at: number, slop: number): boolean {
  return saved[at + Row.Total]! > 0 || depthAt(saved, at) > -slop;
}

/** Two lists as one, in order. If either is empty, it gives the other. */
export function merged(one: Float64Array, other: Float64Array): Float64Array {
  if (one.length === 0 || other.length === 0) return one.length === 0 ? other : one;
  const both = new Float64Array(one.length + other.length);
  for (let first = 0, second = 0; first + second < both.length; ) {
    const order = one[first]! - other[second]! || one[first + Row.IdB]! - other[second + Row.IdB]!;
    const isFirst = second >= other.length || (first < one.length && order < 0);
    const from = isFirst ? one : other;
    const at = isFirst ? first : second;
    for (let field = 0; field < Row.Saved; field++)
      both[first + second + field] = from[at + field]!;
    if (isFirst) first += Row.Saved;
    else second += Row.Saved;
  }
  return both;
}

/** This step's contacts as a list. It may write over `old`. */
export function saveRows(
  { numbers, links, count }: Rows,
  { all, motions }: Members,
  old: Float64Array,
): Float64Array {
  const saved = withLength(old, count * Row.Saved);
  for (let index = 0; index < count; index++) {
    const row = index * Row.Size;
    const to = index * Row.Saved;
    const a = all[links[index * Link.Size + Link.A]!]!;
    const b = all[links[index * Link.Size + Link.B]!]!;
    const points = links[index * Link.Size + Link.Points]!;
    saved[to + Row.IdA] = a.id;
    saved[to + Row.IdB] = b.id;
    saved[to + Row.Points] = points;
    for (let field = Row.Key; field < Row.Saved; field++) saved[to + field] = numbers[row + field]!;
    if (points === 0) continue;
    const turnA = motions[a.at + Motion.Turn]!;
    const turnB = motions[b.at + Motion.Turn]!;
    const parted =
      (motions[b.at + Motion.Dx]! - motions[a.at + Motion.Dx]!) * numbers[row + Row.NormalX]! +
      (motions[b.at + Motion.Dy]! - motions[a.at + Motion.Dy]!) * numbers[row + Row.NormalY]!;
    saved[to + Row.Gap1]! +=
      parted + turnB * numbers[row + Row.LeverB1]! - turnA * numbers[row + Row.LeverA1]!;
    saved[to + Row.Gap2]! +=
      parted + turnB * numbers[row + Row.LeverB2]! - turnA * numbers[row + Row.LeverA2]!;
    saved[to + Row.Drift]! += a.drift + b.drift;
  }
  return saved;
}
