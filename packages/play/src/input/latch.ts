import type { Point } from "@cosmic/core";

/** A press that no step has read. */
export interface Tap {
  /** Rises with each press, of any action. */
  readonly order: number;
  /** Where on the map it was made, if it was a click. */
  readonly at?: Point | undefined;
}

/** An action that is down for one step. */
export interface Down {
  /** Its press, if this is the first step to see it. */
  readonly tap: Tap | undefined;
  /** False if it was let go before the step. */
  readonly isHeld: boolean;
}

interface Switch {
  readonly sources: Set<string>;
  readonly taps: Tap[];
}

/**
 * Keeps presses until a step reads them, so that a tap shorter than a step counts exactly once.
 * Several sources (keys, fingers, gamepad buttons) may hold one action; together they are one.
 */
export class Latch {
  readonly #switches = new Map<string, Switch>();
  readonly #capacity: number;
  #presses = 0;

  /** @param capacity How many taps of one action may wait. Each step reads one. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  press(action: string, source: string, at?: Point): void {
    const { sources, taps } = this.#switchOf(action);
    // When there is no room, the newest tap takes the place of the one before it.
    if (sources.size === 0) taps.splice(this.#capacity - 1, 1, { order: ++this.#presses, at });
    sources.add(source);
  }

  /** Lets go of whatever a source holds, apart from the actions in `keep`. */
  release(source: string, keep: readonly string[] = []): void {
    for (const [action, { sources }] of this.#switches) {
      if (!keep.includes(action)) sources.delete(source);
    }
  }

  /** Forgets the presses that were let go before any step read them. */
  forgetTaps(): void {
    for (const { sources, taps } of this.#switches.values()) {
      taps.splice(0, taps.length - Math.sign(sources.size));
    }
  }

  /** Lets go of everything, and forgets unread taps. */
  clear(): void {
    this.#switches.clear();
  }

  /** The actions that are down for one step. Call it once a step. */
  read(): Map<string, Down> {
    const down = new Map<string, Down>();
    for (const [action, { sources, taps }] of this.#switches) {
      const tap = taps.shift();
      const isHeld = sources.size > 0;
      if (tap || isHeld) down.set(action, { tap, isHeld });
    }
    return down;
  }

  #switchOf(action: string): Switch {
    const state = this.#switches.get(action) ?? { sources: new Set<string>(), taps: [] };
    this.#switches.set(action, state);
    return state;
  }
}
