import type { Sound } from "@cosmic/core";

interface Playing {
  readonly step: number;
  readonly key: string;
}

/** Remembers which sounds predicted steps have played, so that a step run again stays quiet. */
export class SoundHistory {
  readonly #tolerance: number;
  readonly #keys = new WeakMap<Sound, string>();
  #played: Playing[] = [];
  /** Played by steps that have since been rolled back. Each excuses one later sound. */
  #undone: Playing[] = [];

  /** @param tolerance By how many steps a rollback may move a sound that is still the same one. */
  constructor(tolerance: number) {
    this.#tolerance = tolerance;
  }

  /** Notes a sound, and says whether the player has yet to hear it. */
  add(step: number, sound: Sound): boolean {
    const key = this.#keyOf(sound);
    this.#played.push({ step, key });
    const earlier = this.#undone.findIndex(
      (undone) => undone.key === key && Math.abs(undone.step - step) <= this.#tolerance,
    );
    if (earlier >= 0) this.#undone.splice(earlier, 1);
    return earlier < 0;
  }

  /** The steps that are not yet confirmed will be run again. */
  rollBack(): void {
    this.#undone = this.#undone.concat(this.#played);
    this.#played = [];
  }

  /** This step, and those before it, will never be run again. */
  confirm(step: number): void {
    this.#played = this.#played.filter((played) => played.step > step);
    this.#undone = this.#undone.filter((undone) => undone.step + this.#tolerance > step);
  }

  /** By value, since a game may build the same sound afresh each time. */
  #keyOf(sound: Sound): string {
    const key = this.#keys.get(sound) ?? JSON.stringify(sound);
    this.#keys.set(sound, key);
    return key;
  }
}
