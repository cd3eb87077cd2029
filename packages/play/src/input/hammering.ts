/** Presses closer together than this are one run. */
const GAP_MS = 1200;

/** Follows runs of presses that began during play, so that they do not go on into a menu. */
export class Hammering {
  /** When each key or button that is in such a run was last pressed. */
  readonly #pressedAt = new Map<string, number>();

  /** Notes a press that was meant for the game. */
  note(source: string, now: number): void {
    this.#pressedAt.set(source, now);
  }

  /** Notes a press in a menu, and says whether it only carries on a run. */
  continues(source: string, now: number): boolean {
    const isInRun = now - (this.#pressedAt.get(source) ?? -Infinity) < GAP_MS;
    if (isInRun) this.note(source, now);
    return isInRun;
  }
}
