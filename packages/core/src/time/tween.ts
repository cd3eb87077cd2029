import { lerp } from "@cosmic/math";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Validators } from "../saving/schema.ts";
import { builtInParts } from "./built-in-parts.ts";
import { type Easing, ease } from "./easing.ts";
import { Timer } from "./timer.ts";

const knownEasing: StandardSchemaV1 = {
  "~standard": {
    version: 1,
    vendor: "cosmic",
    validate: (value) =>
      ease(value as Easing, 0) === undefined
        ? { issues: [{ message: "expected the name of an easing" }] }
        : { value },
  },
};

/**
 * A number that glides to a target. Like a timer, it is plain data that its flyer advances.
 * To cross a seam, tween from 0 to 1 and give the value to `space.lerp`.
 * @example
 * size = new Tween(2).to(1, 0.5, "out");
 * tick(step: Step) {
 *   this.size.advance(step.dt);
 * }
 */
export class Tween {
  /** @internal */
  static validators: Validators = { easing: knownEasing };

  /** The value that the latest glide began at. */
  from: number;
  /** The value that it is gliding to, or resting on. */
  target: number;
  /** The curve of the glide. */
  easing: Easing = "linear";
  /** Times the glide. */
  timer: Timer = new Timer(0, { running: false });

  /** At rest on a value. */
  constructor(value = 0) {
    this.from = value;
    this.target = value;
  }

  /** Where it has got to. */
  get value(): number {
    if (this.done) return this.target;
    return lerp(this.from, this.target, ease(this.easing, this.timer.progress));
  }

  /** Whether it is at rest on its target. */
  get done(): boolean {
    return !this.timer.running;
  }

  /** Sets off from wherever it is now. */
  to(target: number, seconds: number, easing: Easing = "inOut"): this {
    this.from = this.value;
    this.target = target;
    this.easing = easing;
    this.timer.restart(seconds);
    return this;
  }

  /** Lets time pass, and is true in the one step in which it arrives. */
  advance(dt: number): boolean {
    return this.timer.rings(dt);
  }
}

builtInParts.set("Tween", Tween);
