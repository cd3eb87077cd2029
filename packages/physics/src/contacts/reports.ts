import { Body, type Contact, type Step, Vector } from "@cosmic/core";
import type { SolvedContact } from "@cosmic/core/internal";
import type { Push } from "../bodies/simulator.ts";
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
      const other = step.find(Body, id);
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

/** Adds to a body's contacts the pushes that it has given or taken as a mover walked. */
export function withPushes(
  touches: SolvedContact[],
  asker: Body,
  pushes: readonly Push[],
): SolvedContact[] {
  for (const { mover, body, normal, impulse } of pushes) {
    if (asker !== mover && asker !== body) continue;
    const other = asker === mover ? body : mover;
    const at = touches.findIndex((touch) => touch.other === other);
    const contact = {
      normal: asker === body ? normal : new Vector().minus(normal),
      depth: 0,
      time: 1,
      position: asker.position,
      impulse: impulse + (touches[at]?.contact.impulse ?? 0),
    };
    touches[at < 0 ? touches.length : at] = { other, contact };
  }
  return touches;
}
