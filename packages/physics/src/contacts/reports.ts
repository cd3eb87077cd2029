import { type Body, type Contact, type Step, Vector } from "@cosmic/core";
import type { SolvedContact } from "@cosmic/core/internal";
import { RigidBody } from "../bodies/rigid-body.ts";
import { Row } from "./rows.ts";
import { depthAt, isTouching } from "./saved.ts";

/** The solver's contacts as `onContact` gives them: one for each pair of bodies that touch. */
export class Reports {
  readonly saved: Float64Array;
  /** Where each body's contacts are in the list. */
  readonly #byId = new Map<number, number[]>();

  constructor(saved: Float64Array) {
    this.saved = saved;
    for (let at = 0; at + Row.Saved <= saved.length; at += Row.Saved) {
      this.#note(saved[at + Row.IdA]!, at);
      this.#note(saved[at + Row.IdB]!, at);
    }
  }

  #note(id: number, at: number): void {
    const places = this.#byId.get(id);
    if (places) places.push(at);
    else this.#byId.set(id, [at]);
  }

  of(body: Body, step: Step, slop: number): SolvedContact[] {
    const saved = this.saved;
    const places = this.#byId.get(body.id)?.filter((at) => isTouching(saved, at, slop)) ?? [];
    const otherAt = (at: number): number => saved[at]! + saved[at + Row.IdB]! - body.id;
    const touches: SolvedContact[] = [];
    for (let next = 0; next < places.length; ) {
      let hardest = places[next]!;
      const id = otherAt(hardest);
      let impulse = 0;
      for (; next < places.length && otherAt(places[next]!) === id; next++) {
        const at = places[next]!;
        impulse += saved[at + Row.Total]!;
        if (saved[at + Row.Total]! > saved[hardest + Row.Total]!) hardest = at;
      }
      const other = step.find(RigidBody, id);
      if (other) touches.push({ other, contact: this.#contactAt(hardest, body, impulse) });
    }
    return touches;
  }

  #contactAt(at: number, body: Body, impulse: number): Contact {
    const saved = this.saved;
    const sign = saved[at + Row.IdA] === body.id ? -1 : 1;
    const x = sign * saved[at + Row.NormalX]! + 0;
    const y = sign * saved[at + Row.NormalY]! + 0;
    const depth = Math.max(depthAt(saved, at), 0);
    return { normal: new Vector(x, y), depth, time: 1, position: body.position, impulse };
  }
}
