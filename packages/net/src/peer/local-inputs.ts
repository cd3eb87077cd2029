interface Pick {
  readonly step: number;
  readonly text: string;
}

/** What this peer has given for one of its seats, on steps that are not yet confirmed. */
export class LocalInputs {
  /** The step of the first input that is kept. */
  #first = 0;
  #texts: string[] = [];
  #sentTo = 0;
  /** The picks that no settled step has taken yet. */
  #picks: Pick[] = [];
  #unsentPicks: Pick[] = [];
  #pickedAt = -1;

  /** The step after the last that has input. */
  get next(): number {
    return this.#first + this.#texts.length;
  }

  /** A step that was passed over is at rest. */
  at(step: number): string {
    return this.#texts[step - this.#first] ?? "";
  }

  /** The pick that a step should take. One that has missed its own waits for the first open one. */
  pickAt(step: number, firstOpen: number): Pick | undefined {
    let at = firstOpen - 1;
    return this.#picks.find((pick) => {
      at = Math.max(pick.step, at + 1);
      return at === step;
    });
  }

  add({ held, pick }: { held: string; pick: string | undefined }): void {
    if (pick !== undefined) {
      this.#pickedAt = Math.max(this.next, this.#pickedAt + 1);
      this.#picks.push({ step: this.#pickedAt, text: pick });
      this.#unsentPicks.push({ step: this.#pickedAt, text: pick });
    }
    this.#texts.push(held);
  }

  /** Forgets the picks that were given for a step, or before it. */
  dropPicks(step: number): void {
    this.#picks = this.#picks.filter((pick) => pick.step > step);
  }

  /** The match's clock has been set back, so what is held for its old future is void. */
  dropHeld(): void {
    this.#first = this.#sentTo = 0;
    this.#texts = [];
  }

  takeUnsentPicks(): Pick[] {
    return this.#unsentPicks.splice(0);
  }

  /** Forgets the steps before one, and passes over any of them that have no input. */
  dropBefore(step: number): void {
    if (step <= this.#first) return;
    this.#texts.splice(0, step - this.#first);
    this.#first = step;
  }

  /** The inputs before a step that have yet to be sent, after the step of the first. */
  takeUnsent(before: number): [from: number, ...texts: string[]] | undefined {
    const [from, to] = [Math.max(this.#sentTo, this.#first), Math.min(before, this.next)];
    if (from >= to) return undefined;
    this.#sentTo = to;
    return [from, ...this.#texts.slice(from - this.#first, to - this.#first)];
  }

  /** The link was cut, so what was sent may not have arrived. */
  resendFrom(step: number): void {
    this.#sentTo = step;
    this.#unsentPicks = [...this.#picks];
  }
}
