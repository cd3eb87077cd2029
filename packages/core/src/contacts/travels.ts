import { type Body, teleportsOf } from "../flyers/body.ts";
import type { FlyerTable } from "../world/flyer-table.ts";

/** Each note is a slot, a count of teleports, and the travel along x and y. */
const NOTE = 4;

/** The paths that swept bodies have taken in this step. They are not state: no step outlasts them. */
export class Travels {
  readonly #table: FlyerTable;
  readonly #bodies: Body[] = [];
  #count = 0;
  #notes = new Float64Array(0);
  #bySlot = new Float64Array(0);

  constructor(table: FlyerTable) {
    this.#table = table;
  }

  clear(): void {
    this.#count = 0;
  }

  note(body: Body, x: number, y: number): void {
    if (!body.isSwept?.()) return;
    const at = NOTE * this.#count;
    this.#bodies[this.#count++] = body;
    if (at === this.#notes.length) {
      const larger = new Float64Array(2 * at + 16 * NOTE);
      larger.set(this.#notes);
      this.#notes = larger;
    }
    const notes = this.#notes;
    notes[at] = this.#table.current;
    notes[at + 1] = teleportsOf(body);
    notes[at + 2] = x;
    notes[at + 3] = y;
  }

  /** Each slot's travel along x and y: its latest move, unless it has teleported since. */
  bySlot(): Float64Array {
    const table = this.#table;
    const notes = this.#notes;
    if (this.#bySlot.length < 2 * table.size) this.#bySlot = new Float64Array(3 * table.size);
    const travels = this.#bySlot.fill(0);
    for (let note = 0, at = 0; note < this.#count; note++, at += NOTE) {
      const body = this.#bodies[note]!;
      // Its slot has changed only if older flyers have left.
      const noted = notes[at]! | 0;
      const slot = table.flyers[noted] === body ? noted : table.slotOf(body);
      if (slot < 0 || notes[at + 1] !== teleportsOf(body)) continue;
      travels[2 * slot] = notes[at + 2]!;
      travels[2 * slot + 1] = notes[at + 3]!;
    }
    return travels;
  }
}
