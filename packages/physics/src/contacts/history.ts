import { withRoom } from "../arrays.ts";
import type { Member } from "../bodies/member.ts";
import type { Members } from "../bodies/members.ts";
import type { SolverMemory } from "../memory.ts";
import { isIgnored } from "./filters.ts";
import { Row, type Rows } from "./rows.ts";
import { merged, saveRows } from "./saved.ts";

/** A contact whose normal has turned further than this cosine allows is a new one. */
const SAME_WAY = 0.7;
/** A contact is measured again when its bodies have moved by this share of the slop. */
const MOST_DRIFT = 0.5;

/** The last step's contacts. Their forces are the first guess at this step's (warm starting). */
export class History {
  #saved: Float64Array = new Float64Array(0);
  /** The contacts of the pair that was last sought. */
  #start = 0;
  #end = 0;
  #next = 0;
  /** Whether the list has the resting contacts too. */
  #hasResting = false;
  /** Where those contacts are whose bodies are both still here, and neither is active. */
  #kept = new Int32Array(0);
  #keptCount = 0;

  /** It asks for each body to be woken whose support has left, moved or changed. */
  read({ contactMemory, restingMemory }: SolverMemory, members: Members): void {
    this.#hasResting = members.isStirred;
    const saved = members.isStirred ? merged(contactMemory, restingMemory) : contactMemory;
    this.#saved = saved;
    this.#keptCount = 0;
    if (members.active.length === members.count) return;
    this.#kept = withRoom(this.#kept, Math.ceil(saved.length / Row.Saved));
    for (let at = 0; at < saved.length; at += Row.Saved) {
      const a = members.withId(saved[at + Row.IdA]! | 0);
      if (a?.isActive && !members.hasSleepers) continue;
      const b = members.withId(saved[at + Row.IdB]! | 0);
      if (a && b && !a.isActive && !b.isActive && !(members.hasFilters && isIgnored(a, b))) {
        this.#kept[this.#keptCount++] = at;
      } else if (saved[at + Row.Points]) {
        members.wake(a);
        members.wake(b);
      }
    }
  }

  /** Whether two bodies at rest have come to ignore each other. */
  hasNewFilter({ restingMemory: saved }: SolverMemory, members: Members): boolean {
    for (let at = 0; members.hasFilters && at < saved.length; at += Row.Saved) {
      const a = members.withId(saved[at + Row.IdA]! | 0);
      const b = members.withId(saved[at + Row.IdB]! | 0);
      if (a && b && isIgnored(a, b)) return true;
    }
    return false;
  }

  rewind(): void {
    this.#start = this.#end = 0;
  }

  /** Goes on to a pair. Pairs must come in order. */
  seek(idA: number, idB: number): void {
    const saved = this.#saved;
    let at = this.#end;
    while (at < saved.length && (saved[at]! - idA || saved[at + Row.IdB]! - idB) < 0) {
      at += Row.Saved;
    }
    this.#start = this.#next = at;
    while (at < saved.length && saved[at] === idA && saved[at + Row.IdB] === idB) at += Row.Saved;
    this.#end = at;
  }

  /**
   * Adds the contacts of the pair that was sought as they were, if it has some and has barely moved
   * since they were measured. That saves a third of the time of a heap that has almost settled.
   */
  reuse(rows: Rows, a: Member, b: Member, slop: number): boolean {
    const saved = this.#saved;
    const start = this.#start;
    if (start === this.#end || saved[start + Row.Points] === 0) return false;
    const thickness = Math.min(a.geometry.thickness, b.geometry.thickness);
    const drift = saved[start + Row.Drift]! + a.drift + b.drift;
    if (drift > MOST_DRIFT * Math.min(slop, thickness / 10)) return false;
    for (let at = start; at < this.#end; at += Row.Saved) {
      const row = rows.add(a.index, b.index, saved[at + Row.Points]! | 0) * Row.Size;
      const { numbers } = rows;
      for (let field = Row.Key; field < Row.Saved; field++)
        numbers[row + field] = saved[at + field]!;
    }
    return true;
  }

  /** Where the pair's contact with a key is, or -1. They mostly come in the same order as before. */
  find(key: number): number {
    let at = this.#next;
    for (let left = this.#end - this.#start; left > 0; left -= Row.Saved) {
      if (at === this.#end) at = this.#start;
      if (this.#saved[at + Row.Key] === key) {
        this.#next = at + Row.Saved;
        return at;
      }
      at += Row.Saved;
    }
    return -1;
  }

  /** Gives a row the forces of the contact that `find` gave. */
  warm(numbers: Float64Array, row: number, points: number, at: number): void {
    const saved = this.#saved;
    numbers[row + Row.Push1] = numbers[row + Row.Push2] = numbers[row + Row.Grip] = 0;
    if (at < 0) return;
    const agreement =
      saved[at + Row.NormalX]! * numbers[row + Row.NormalX]! +
      saved[at + Row.NormalY]! * numbers[row + Row.NormalY]!;
    if (agreement < SAME_WAY) return;
    numbers[row + Row.Grip] = saved[at + Row.Grip]!;
    if (points === 2 && saved[at + Row.Points] === 2) {
      numbers[row + Row.Push1] = saved[at + Row.Push1]!;
      numbers[row + Row.Push2] = saved[at + Row.Push2]!;
      return;
    }
    const isSecondDeeper = points === 2 && numbers[row + Row.Gap2]! < numbers[row + Row.Gap1]!;
    const push = saved[at + Row.Push1]! + saved[at + Row.Push2]!;
    numbers[row + (isSecondDeeper ? Row.Push2 : Row.Push1)] = push;
  }

  /** Replaces the lists with those that the next step needs. */
  remember(memory: SolverMemory, rows: Rows, members: Members): void {
    if (this.#hasResting || this.#keptCount > 0) {
      const kept = new Float64Array(this.#keptCount * Row.Saved);
      for (let index = 0; index < this.#keptCount; index++) {
        for (let field = 0; field < Row.Saved; field++) {
          kept[index * Row.Saved + field] = this.#saved[this.#kept[index]! + field]!;
        }
      }
      memory.restingMemory = this.#hasResting ? kept : merged(kept, memory.restingMemory);
    }
    memory.contactMemory = saveRows(rows, members, memory.contactMemory);
  }
}
