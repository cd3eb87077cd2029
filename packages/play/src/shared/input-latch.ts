/** Taps beyond these are dropped, so that a slow game does not act long after the player. */
const MOST_WAITING = 2;

interface Switch {
  readonly sources: Set<string>;
  waiting: number;
  wasDown: boolean;
}

/**
 * Keeps presses until a step reads them, so that a tap shorter than a step counts exactly once.
 * Several sources (keys, fingers, gamepad buttons) may hold one action; together they are one.
 */
export class InputLatch {
  readonly #switches = new Map<string, Switch>();

  /** Whether some press has yet to be read. */
  get hasPress(): boolean {
    return [...this.#switches.values()].some(({ waiting }) => waiting > 0);
  }

  press(action: string, source: string): void {
    const state = this.#switches.get(action) ?? { sources: new Set(), waiting: 0, wasDown: false };
    this.#switches.set(action, state);
    if (state.sources.size === 0) state.waiting = Math.min(state.waiting + 1, MOST_WAITING);
    state.sources.add(source);
  }

  /** Lets go of whatever a source holds, apart from the actions in `keep`. */
  release(source: string, keep: readonly string[] = []): void {
    for (const [action, { sources }] of this.#switches) {
      if (!keep.includes(action)) sources.delete(source);
    }
  }

  /** Lets go of everything, and forgets unread taps. */
  clear(): void {
    this.#switches.clear();
  }

  /** The actions that are down for one step. Call it once a step. */
  read(): Set<string> {
    const down = new Set<string>();
    for (const [action, state] of this.#switches) {
      // A game sees a new press only after a step with the action up.
      state.wasDown = state.waiting > 0 ? !state.wasDown : state.sources.size > 0;
      if (!state.wasDown) continue;
      state.waiting = Math.max(state.waiting - 1, 0);
      down.add(action);
    }
    return down;
  }
}
