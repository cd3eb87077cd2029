import { withLength } from "../arrays.ts";
import { Motion } from "../bodies/member.ts";
import type { Members } from "../bodies/members.ts";
import { Link, Row, type Rows } from "./rows.ts";

/** What is saved of a contact. A list of them is in order of the two ids. See {@link Row}. */
export enum Saved {
  IdA,
  IdB,
  Key,
  Points,
  Push1,
  Push2,
  Grip,
  NormalX,
  NormalY,
  /** How far they overlap as the step ends. */
  Depth,
  Total,
  X,
  Y,
  Size,
}

/** A list also holds pairs that are only near. */
export function isTouching(saved: Float64Array, at: number, slop: number): boolean {
  return saved[at + Saved.Total]! > 0 || saved[at + Saved.Depth]! > -slop;
}

/** Two lists as one, in order. If either is empty, it gives the other. */
export function merged(one: Float64Array, other: Float64Array): Float64Array {
  if (one.length === 0 || other.length === 0) return one.length === 0 ? other : one;
  const both = new Float64Array(one.length + other.length);
  for (let first = 0, second = 0; first + second < both.length; ) {
    const order =
      one[first]! - other[second]! || one[first + Saved.IdB]! - other[second + Saved.IdB]!;
    const isFirst = second >= other.length || (first < one.length && order < 0);
    const from = isFirst ? one : other;
    const at = isFirst ? first : second;
    for (let field = 0; field < Saved.Size; field++)
      both[first + second + field] = from[at + field]!;
    if (isFirst) first += Saved.Size;
    else second += Saved.Size;
  }
  return both;
}

/** This step's contacts as a list. It may write over `old`. */
export function saveRows(
  { numbers, links, count }: Rows,
  { all, motions }: Members,
  old: Float64Array,
): Float64Array {
  const saved = withLength(old, count * Saved.Size);
  for (let index = 0; index < count; index++) {
    const row = index * Row.Size;
    const to = index * Saved.Size;
    const { at: a, id: idA } = all[links[index * Link.Size + Link.A]!]!;
    const { at: b, id: idB } = all[links[index * Link.Size + Link.B]!]!;
    const points = links[index * Link.Size + Link.Points]!;
    const normalX = numbers[row + Row.NormalX]!;
    const normalY = numbers[row + Row.NormalY]!;
    let gap = numbers[row + Row.Gap1]!;
    if (points > 0) {
      const turnA = motions[a + Motion.Turn]!;
      const turnB = motions[b + Motion.Turn]!;
      gap += turnB * numbers[row + Row.LeverB1]! - turnA * numbers[row + Row.LeverA1]!;
      const turned = turnB * numbers[row + Row.LeverB2]! - turnA * numbers[row + Row.LeverA2]!;
      gap = Math.min(gap, numbers[row + Row.Gap2]! + turned);
      gap += (motions[b + Motion.Dx]! - motions[a + Motion.Dx]!) * normalX;
      gap += (motions[b + Motion.Dy]! - motions[a + Motion.Dy]!) * normalY;
    }
    saved[to + Saved.IdA] = idA;
    saved[to + Saved.IdB] = idB;
    saved[to + Saved.Key] = numbers[row + Row.Key]!;
    saved[to + Saved.Points] = points;
    saved[to + Saved.Push1] = numbers[row + Row.Push1]!;
    saved[to + Saved.Push2] = numbers[row + Row.Push2]!;
    saved[to + Saved.Grip] = numbers[row + Row.Grip]!;
    saved[to + Saved.NormalX] = normalX;
    saved[to + Saved.NormalY] = normalY;
    saved[to + Saved.Depth] = -gap;
    saved[to + Saved.Total] = numbers[row + Row.Total]!;
    saved[to + Saved.X] = numbers[row + Row.X]!;
    saved[to + Saved.Y] = numbers[row + Row.Y]!;
  }
  return saved;
}
