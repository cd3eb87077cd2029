import { withRoom } from "../arrays.ts";
import type { Members } from "../bodies/members.ts";
import type { SolverMemory } from "../memory.ts";
import { isIgnored } from "./filters.ts";
import { Row, type Rows } from "./rows.ts";
import { merged, Saved, saveRows } from "./saved.ts";

/** A contact whose normal has turned further than this cosine allows is a new one. */
const SAME_WAY = 0.7;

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
    this.#kept = withRoom(this.#kept, Math.ceil(saved.length / Saved.Size));
    for (let at = 0; at < saved.length; at += Saved.Size) {
      const a = members.withId(saved[at + Saved.IdA]! | 0);
      if (a?.isActive && !members.hasSleepers) continue;
      const b = members.withId(saved[at + Saved.IdB]! | 0);
      if (a && b && !a.isActive && !b.isActive && !(members.hasFilters && isIgnored(a, b))) {
        this.#kept[this.#keptCount++] = at;
      } else if (saved[at + Saved.Points]) {
        members.wake(a);
        members.wake(b);
      }
    }
  }

  /** Whether two bodies at rest have come to ignore each other. */
  hasNewFilter({ restingMemory: saved }: SolverMemory, members: Members): boolean {
    for (let at = 0; members.hasFilters && at < saved.length; at += Saved.Size) {
      const a = members.withId(saved[at + Saved.IdA]! | 0);
      const b = members.withId(saved[at + Saved.IdB]! | 0);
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

  /** Replaces the lists with those that the next step needs. */
  remember(memory: SolverMemory, rows: Rows, members: Members): void {
    if (this.#hasResting || this.#keptCount > 0) {
      const kept = new Float64Array(this.#keptCount * Saved.Size);
      for (let index = 0; index < this.#keptCount; index++) {
        for (let field = 0; field < Saved.Size; field++) {
          kept[index * Saved.Size + field] = this.#saved[this.#kept[index]! + field]!;
        }
      }
      memory.restingMemory = this.#hasResting ? kept : merged(kept, memory.restingMemory);
    }
    memory.contactMemory = saveRows(rows, members, memory.contactMemory);
  }
}
