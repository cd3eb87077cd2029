/** A growing stack of slots, so that a handler may ask for more contacts while it gets its own. */
export class SlotStack {
  slots = new Int32Array(16);
  count = 0;

  push(slot: number): void {
    if (this.count === this.slots.length) this.reserve(1);
    this.slots[this.count++] = slot;
  }

  /** Makes room for more slots, for a caller that writes them itself. */
  reserve(more: number): void {
    if (this.count + more <= this.slots.length) return;
    const larger = new Int32Array(2 * (this.count + more));
    larger.set(this.slots);
    this.slots = larger;
  }

  /** Sorts the slots from `first` on, oldest first. There are seldom more than a few. */
  sortFrom(first: number): void {
    const { slots, count } = this;
    if (count - first > 32) {
      slots.subarray(first, count).sort();
      return;
    }
    for (let next = first + 1; next < count; next++) {
      const slot = slots[next]!;
      let at = next;
      for (; at > first && slots[at - 1]! > slot; at--) slots[at] = slots[at - 1]!;
      slots[at] = slot;
    }
  }
}
