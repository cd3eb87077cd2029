import { clipOf, durationOf, frameAt, type ImageFile } from "@cosmic/render";
import { builtInParts } from "./built-in-parts.ts";
import { ROUNDING } from "./timer.ts";

/**
 * Plays the named clips of an atlas or a sheet. Like a timer, it is plain data that its flyer
 * keeps and advances, so it is saved, and rules can wait for a clip to end.
 * @example
 * animator = new Animator("idle");
 * tick(step: Step) {
 *   if (this.animator.advance(hero, step.dt) && this.animator.clip === "die") step.remove(this);
 * }
 * draw() {
 *   return sprite(hero, { frame: this.animator.frame(hero) });
 * }
 */
export class Animator {
  /** The name of the clip that is playing. */
  clip: string;
  /** How long it has been playing. */
  seconds = 0;

  /** At the start of a clip. */
  constructor(clip = "") {
    this.clip = clip;
  }

  /** Changes to a clip, from its start. Naming the one that is playing changes nothing. */
  play(clip: string): void {
    if (clip !== this.clip) this.restart(clip);
  }

  /** Goes back to the start of the clip, or of another. */
  restart(clip: string = this.clip): void {
    this.clip = clip;
    this.seconds = 0;
  }

  /**
   * Lets time pass, and is true in the one step in which the clip ends: each time round, if it loops.
   * @throws RangeError if the sheet has no such clip.
   */
  advance(sheet: ImageFile, dt: number): boolean {
    const before = this.#laps(sheet);
    this.seconds += dt;
    return this.#laps(sheet) > before;
  }

  /** Whether the clip has been played through. */
  hasEnded(sheet: ImageFile): boolean {
    return this.#laps(sheet) > 0;
  }

  /** The number of the frame to show. */
  frame(sheet: ImageFile): number {
    return frameAt(clipOf(sheet, this.clip), this.seconds);
  }

  #laps(sheet: ImageFile): number {
    const clip = clipOf(sheet, this.clip);
    const laps = Math.floor((this.seconds + ROUNDING) / durationOf(clip));
    return clip.loop === false ? Math.min(laps, 1) : laps;
  }
}

builtInParts.set("Animator", Animator);
