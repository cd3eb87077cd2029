import { clamp } from "@cosmic/core";
import type { KeyReport } from "../tty/decoder.ts";

// All times are in milliseconds.
/** How long a press counts for, with no repeat after it: about as long as a finger's tap. */
const TAP = 100;
/** Presses closer together than this come from the keyboard's repeat, and not from a finger. */
const SLOWEST_REPEAT = 110;
/** Presses closer together than this were pasted, or were held up on their way. */
const FASTEST_REPEAT = 8;
/** The wait before a keyboard's first repeat, until its own has been seen. */
const USUAL_DELAY = 500;
const DELAYS = { shortest: 150, longest: 1000 };
/** Only the newest key repeats, so one that it interrupts is taken to stay down this long. */
const CARRY = 500;

const OPPOSITES = [
  ["ArrowLeft", "ArrowRight"],
  ["ArrowUp", "ArrowDown"],
  ["KeyA", "KeyD"],
  ["KeyW", "KeyS"],
  ["KeyJ", "KeyL"],
  ["KeyI", "KeyK"],
];

/** Told when keys go down and up. */
export interface KeyListener {
  press(code: string): void;
  release(code: string): void;
}

/** The last press, and how long it came after the one before of the same key. */
interface Newest {
  readonly code: string;
  readonly at: number;
  readonly gap: number;
  readonly isRepeat: boolean;
}

/** Works out which keys are down: exactly where releases are reported, and elsewhere from repeats. */
export class HeldKeys {
  reportsReleases = false;
  readonly #listener: KeyListener;
  /** When each key that is down will be let go. */
  readonly #until = new Map<string, number>();
  #newest: Newest | undefined;
  #delay = USUAL_DELAY;

  constructor(listener: KeyListener) {
    this.#listener = listener;
  }

  /** Returns whether the report is a repeat, as far as can be told. */
  hear({ type, code }: Pick<KeyReport, "type" | "code">, now: number): boolean {
    if (type === "release") this.#release(code);
    else if (this.reportsReleases) this.#hold(code, Number.POSITIVE_INFINITY);
    else this.#infer(code, now);
    return this.reportsReleases ? type === "repeat" : !!this.#newest?.isRepeat;
  }

  /** Lets go of the keys whose time is up. */
  expire(now: number): void {
    for (const [code, until] of this.#until) if (until <= now) this.#release(code);
  }

  releaseAll(): void {
    this.expire(Number.POSITIVE_INFINITY);
    this.#newest = undefined;
  }

  /** The key that may have been tapped, or may be held and not repeating yet: nobody can tell. */
  doubtful(now: number): string | undefined {
    const newest = this.#newest;
    const isFirstPress = newest && newest.gap > SLOWEST_REPEAT;
    return isFirstPress && now - newest.at < this.#delay + TAP / 2 ? newest.code : undefined;
  }

  #infer(code: string, now: number): void {
    this.expire(now);
    const before = this.#newest;
    const gap = before?.code === code ? now - before.at : Number.POSITIVE_INFINITY;
    // Repeats begin after a delay. Quick presses with none before them are a finger hammering.
    const followsDelay = !!before && before.gap >= DELAYS.shortest && before.gap <= DELAYS.longest;
    const isRepeat =
      gap <= SLOWEST_REPEAT && (!!before?.isRepeat || (followsDelay && gap >= FASTEST_REPEAT));
    this.#newest = { code, at: now, gap, isRepeat };
    if (before && gap <= SLOWEST_REPEAT) {
      if (followsDelay) this.#delay = before.gap;
      this.#hold(code, now + clamp(2 * gap, TAP, 2 * TAP));
      return;
    }
    if (
      before &&
      before.code !== code &&
      before.gap <= SLOWEST_REPEAT &&
      this.#until.has(before.code)
    ) {
      this.#hold(before.code, now + CARRY);
    }
    // Its own release too, so that a second tap is a second press.
    for (const other of OPPOSITES.find((pair) => pair.includes(code)) ?? [code])
      this.#release(other);
    this.#hold(code, now + TAP);
  }

  #hold(code: string, until: number): void {
    if (!this.#until.has(code)) this.#listener.press(code);
    this.#until.set(code, until);
  }

  #release(code: string): void {
    if (this.#until.delete(code)) this.#listener.release(code);
  }
}
