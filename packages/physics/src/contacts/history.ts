import { withLength, withRoom } from "../arrays.ts";
import { Motion } from "../bodies/member.ts";
import type { Members } from "../bodies/members.ts";
import { isIgnored } from "./filters.ts";
import { Link, Row, type Rows } from "./rows.ts";

/** What is saved of a contact. The list is in order of the two ids. See {@link Row}. */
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

/** A contact whose normal has turned further than this cosine allows is a new one. */
const SAME_WAY = 0.7;

/** The last step's contacts. Their forces are the first guess at this step's (warm starting). */
export class History {
  #saved: Float64Array = new Float64Array(0);
  /** The contacts of the pair that was last sought. */
  #start = 0;
  #end = 0;
  #next = 0;
  /** The places of each contact's bodies, or -1 for one that is over. */
  #places = new Int32Array(0);
  #kept = new Int32Array(0);

  /** Wakes each body whose support has left, moved or changed. */
  read(saved: Float64Array, members: Members): void {
    const count = Math.floor(saved.length / Saved.Size);
    this.#saved = saved.subarray(0, count * Saved.Size);
    this.#places = withRoom(this.#places, 2 * count);
    const places = this.#places;
    for (let index = 0; index < count; index++) {
      const at = index * Saved.Size;
      const a = members.withId(saved[at + Saved.IdA]! | 0);
      const b = members.withId(saved[at + Saved.IdB]! | 0);
      const isOver =
        !a || !b || a.isActive || b.isActive || (members.hasFilters && isIgnored(a, b));
      places[2 * index] = isOver ? -1 : a.index;
      places[2 * index + 1] = isOver ? -1 : b.index;
      if (!isOver || saved[at + Saved.Points] === 0) continue;
      members.wake(a);
      members.wake(b);
    }
  }

  rewind(): void {
    this.#start = this.#end = 0;
  }

  /** Goes on to a pair. Pairs must come in order. */
  seek(idA: number, idB: number): void {
    const saved = this.#saved;
    let at = this.#end;
    while (at < saved.length && (saved[at]! - idA || saved[at + Saved.IdB]! - idB) < 0) {
      at += Saved.Size;
    }
    this.#start = this.#next = at;
    while (at < saved.length && saved[at] === idA && saved[at + Saved.IdB] === idB)
      at += Saved.Size;
    this.#end = at;
  }

  /** Where the pair's contact with a key is, or -1. They mostly come in the same order as before. */
  find(key: number): number {
    let at = this.#next;
    for (let left = this.#end - this.#start; left > 0; left -= Saved.Size) {
      if (at === this.#end) at = this.#start;
      if (this.#saved[at + Saved.Key] === key) {
        this.#next = at + Saved.Size;
        return at;
      }
      at += Saved.Size;
    }
    return -1;
  }

  /** Gives a row the forces of the contact that `find` gave. */
  warm(numbers: Float64Array, row: number, points: number, at: number): void {
    const saved = this.#saved;
    numbers[row + Row.Push1] = numbers[row + Row.Push2] = numbers[row + Row.Grip] = 0;
    if (at < 0) return;
    const agreement =
      saved[at + Saved.NormalX]! * numbers[row + Row.NormalX]! +
      saved[at + Saved.NormalY]! * numbers[row + Row.NormalY]!;
    if (agreement < SAME_WAY) return;
    numbers[row + Row.Grip] = saved[at + Saved.Grip]!;
    if (points === 2 && saved[at + Saved.Points] === 2) {
      numbers[row + Row.Push1] = saved[at + Saved.Push1]!;
      numbers[row + Row.Push2] = saved[at + Saved.Push2]!;
      return;
    }
    const isSecondDeeper = points === 2 && numbers[row + Row.Gap2]! < numbers[row + Row.Gap1]!;
    const push = saved[at + Saved.Push1]! + saved[at + Saved.Push2]!;
    numbers[row + (isSecondDeeper ? Row.Push2 : Row.Push1)] = push;
  }

  /** Lists the old contacts that still hold, since neither body is active, and counts them. */
  keep(members: Members): number {
    const count = this.#saved.length / Saved.Size;
    this.#kept = withRoom(this.#kept, count);
    const places = this.#places;
    const { all } = members;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const a = places[2 * index]!;
      if (a < 0 || all[a]!.isActive || all[places[2 * index + 1]!]!.isActive) continue;
      this.#kept[kept++] = index * Saved.Size;
    }
    return kept;
  }

  /** Merges this step's contacts with those that are kept. It may reuse the old list. */
  remember(old: Float64Array, rows: Rows, members: Members): Float64Array {
    const keptCount = this.keep(members);
    const kept = this.#kept;
    const next = withLength(old, (rows.count + keptCount) * Saved.Size);
    const { links } = rows;
    const { all } = members;
    const from = next === old && keptCount > 0 ? old.slice() : old;
    let to = 0;
    let waiting = 0;
    for (let index = 0; index <= rows.count; index++) {
      const isEnd = index === rows.count;
      const idA = isEnd ? Infinity : all[links[index * Link.Size + Link.A]!]!.id;
      const idB = isEnd ? Infinity : all[links[index * Link.Size + Link.B]!]!.id;
      for (; waiting < keptCount; waiting++) {
        const at = kept[waiting]!;
        if ((from[at]! - idA || from[at + Saved.IdB]! - idB) > 0) break;
        for (let field = 0; field < Saved.Size; field++) next[to++] = from[at + field]!;
      }
      if (isEnd) break;
      next[to + Saved.IdA] = idA;
      next[to + Saved.IdB] = idB;
      save(rows, index, members.motions, next, to);
      to += Saved.Size;
    }
    return next;
  }
}

function save(rows: Rows, index: number, motions: Float64Array, saved: Float64Array, to: number) {
  const { numbers, links } = rows;
  const row = index * Row.Size;
  const a = links[index * Link.Size + Link.A]! * Motion.Size;
  const b = links[index * Link.Size + Link.B]! * Motion.Size;
  const points = links[index * Link.Size + Link.Points]!;
  const normalX = numbers[row + Row.NormalX]!;
  const normalY = numbers[row + Row.NormalY]!;
  let gap = numbers[row + Row.Gap1]!;
  if (points > 0) {
    const turnA = motions[a + Motion.Turn]!;
    const turnB = motions[b + Motion.Turn]!;
    gap += turnB * numbers[row + Row.LeverB1]! - turnA * numbers[row + Row.LeverA1]!;
    const turned = turnB * numbers[row + Row.LeverB2]! - turnA * numbers[row + Row.LeverA2]!;
    if (points === 2) gap = Math.min(gap, numbers[row + Row.Gap2]! + turned);
    gap += (motions[b + Motion.Dx]! - motions[a + Motion.Dx]!) * normalX;
    gap += (motions[b + Motion.Dy]! - motions[a + Motion.Dy]!) * normalY;
  }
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
