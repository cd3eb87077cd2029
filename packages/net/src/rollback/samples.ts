/** The latest few measurements of something. Quantiles ignore the odd stall, as a mean does not. */
export class Samples {
  readonly #values: Float64Array;
  #count = 0;
  #sorted: Float64Array | undefined;

  constructor(size: number) {
    this.#values = new Float64Array(size);
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  add(value: number): void {
    this.#values[this.#count++ % this.#values.length] = value;
    this.#sorted = undefined;
  }

  /** The least at 0 and the median at 0.5. With no samples it is 0. */
  quantile(share: number): number {
    this.#sorted ??= this.#values.slice(0, this.#count).sort();
    return this.#sorted[Math.floor(share * (this.#sorted.length - 1))] ?? 0;
  }
}
