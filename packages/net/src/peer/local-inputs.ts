/** What this peer has given for one of its seats, on steps that are not yet confirmed. */
export class LocalInputs {
  /** The step of the first input that is kept. */
  #first = 0;
  #texts: string[] = [];
  #sentTo = 0;

  /** The step after the last that has input. */
  get next(): number {
    return this.#first + this.#texts.length;
  }

  /** A step that was passed over is at rest. */
  at(step: number): string {
    return this.#texts[step - this.#first] ?? "";
  }

  add(text: string): void {
    this.#texts.push(text);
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
  }
}
