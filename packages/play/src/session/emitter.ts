/** Tells listeners of events. `Events` gives what each type of event carries. */
export class Emitter<Events> {
  readonly #listeners = new Set<{ type: keyof Events; listener(details: unknown): void }>();

  /** Returns the function that stops the listening. */
  on<Type extends keyof Events>(type: Type, listener: (details: Events[Type]) => void): () => void {
    const entry = { type, listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  emit<Type extends keyof Events>(type: Type, details: Events[Type]): void {
    // A listener that is added meanwhile waits for the next event.
    for (const entry of [...this.#listeners]) {
      if (entry.type === type && this.#listeners.has(entry)) entry.listener(details);
    }
  }
}
