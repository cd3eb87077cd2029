/** Which person has each gamepad. Unplugging one moves no other. */
export class PadOwners {
  /** Each gamepad's person, by the gamepad's own number. */
  readonly #persons = new Map<number, number>();

  /** Forgets the gamepads that have gone, and gives each new one to the first person without. */
  update(pads: readonly number[]): void {
    for (const pad of this.#persons.keys()) if (!pads.includes(pad)) this.#persons.delete(pad);
    for (const pad of pads) if (!this.#persons.has(pad)) this.#persons.set(pad, this.#vacancy());
  }

  /** Before a game, gives spare gamepads to any of its people who have none. */
  fill(people: number): void {
    for (const [pad, person] of this.#persons) {
      if (person >= people) this.#persons.set(pad, Math.min(person, this.#vacancy()));
    }
  }

  /** Someone playing alone may pick up any gamepad. */
  personOf(pad: number, people: number): number | undefined {
    return people === 1 ? 0 : this.#persons.get(pad);
  }

  #vacancy(): number {
    const taken = new Set(this.#persons.values());
    let person = 0;
    while (taken.has(person)) person++;
    return person;
  }
}
