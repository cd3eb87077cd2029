import { type Body, cosDeg, type Drawing, type Step, sinDeg, type View } from "@cosmic/core";
import { BLANKS, INSPECT, type SolvedContact } from "@cosmic/core/internal";
import { ADVANCE, BUMPS, type Push, Simulator, TOUCHES } from "./bodies/simulator.ts";
import { drawContacts } from "./contacts/draw.ts";
import { Reports, withPushes } from "./contacts/reports.ts";
import { checkFields, FINITE, fault, POSITIVE, type Rule } from "./faults.ts";
import type { SolverMemory } from "./memory.ts";
import { Pipeline } from "./solver/pipeline.ts";
import { type Conditions, Metres } from "./units.ts";

const SUBSTEPS: Rule = { expected: "a number from 1 to 64", allows: (n) => n >= 1 && n <= 64 };

let pipeline: Pipeline | undefined;

/**
 * Moves every {@link RigidBody} and holds every {@link Joint}, after `move` and before `interact`.
 * A world with rigid bodies needs exactly one.
 * @example step.add(new Physics(), { gravity: 500 });
 */
export class Physics extends Simulator {
  /** Pixels per second squared. Use 0 for a game that is seen from above. */
  gravity = 320;
  /** The way that things fall, in degrees: 90 is down. */
  gravityAngle = 90;
  /** The scale that tolerances follow. It suits bodies from a tenth of this size to 20 times it. */
  pixelsPerMetre = 32;
  /** Substeps in a sixtieth of a second. More make stacks and joints stiffer, and take longer. */
  substeps = 4;
  /** @internal Each list is in order of ids. */
  bodyMemory: Float64Array = new Float64Array(0);
  /** @internal */
  contactMemory: Float64Array = new Float64Array(0);
  /** @internal */
  restingMemory: Float64Array = new Float64Array(0);
  /** @internal */
  jointMemory: Float64Array = new Float64Array(0);
  /** @internal The time of the latest step that it took. */
  solvedAt = -1;
  #reports: Reports | undefined;
  #resting: Reports | undefined;
  #pushes = { time: -1, list: [] as Push[] };

  /** Moves the bodies. */
  override beginInteractions(step: Step): void {
    const [first] = step.every(Simulator);
    if (first !== this) throw fault(this, "id", `a world has one Physics, which is ${first?.id}`);
    this[ADVANCE](step);
  }

  /** @internal */
  [ADVANCE](step: Step): void {
    if (this.solvedAt === step.time) return;
    this.solvedAt = step.time;
    this.#reports = undefined;
    pipeline ??= new Pipeline();
    for (const joint of pipeline.advance(step, this, this.#conditions(step))) {
      if (step.consume(joint)) joint.onBreak?.(step);
    }
  }

  #conditions({ dt, space }: Step): Conditions {
    checkFields<Physics>(this, FINITE, ["gravity", "gravityAngle"]);
    checkFields<Physics>(this, POSITIVE, ["pixelsPerMetre"]);
    checkFields<Physics>(this, SUBSTEPS, ["substeps"]);
    return {
      dt,
      gravityX: this.gravity * cosDeg(this.gravityAngle),
      gravityY: this.gravity * sinDeg(this.gravityAngle),
      metre: this.pixelsPerMetre,
      substeps: Math.max(1, Math.round(this.substeps * dt * 60)),
      wrapWidth: space.wraps ? space.width : 0,
      wrapHeight: space.wraps ? space.height : 0,
    };
  }

  /** @internal Its memory would tell a player where hidden bodies are. */
  [BLANKS](): SolverMemory {
    const { bodyMemory, contactMemory, restingMemory, jointMemory } = new Physics();
    return { bodyMemory, contactMemory, restingMemory, jointMemory };
  }

  /** @internal */
  [INSPECT](view: View): Drawing {
    const slop = Metres.slop * this.pixelsPerMetre;
    return [
      drawContacts(this.restingMemory, slop, "#9aa", view),
      drawContacts(this.contactMemory, slop, "#f44", view),
    ];
  }

  /** @internal */
  [TOUCHES](body: Body, step: Step): SolvedContact[] {
    const slop = Metres.slop * this.pixelsPerMetre;
    this.#reports ??= new Reports(this.contactMemory);
    if (this.#resting?.saved !== this.restingMemory)
      this.#resting = new Reports(this.restingMemory);
    const solved = [...this.#reports.of(body, step, slop), ...this.#resting.of(body, step, slop)];
    return withPushes(solved, body, this[BUMPS](step));
  }

  /** @internal */
  [BUMPS]({ time }: Step): Push[] {
    if (this.#pushes.time !== time) this.#pushes = { time, list: [] };
    return this.#pushes.list;
  }
}
