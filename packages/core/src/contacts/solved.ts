import type { Body } from "../flyers/body.ts";
import type { Kind } from "../flyers/flyer.ts";
import { IS_SOLVED } from "../flyers/kinds.ts";
import { SOLVED_CONTACTS } from "../flyers/outlines.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Step } from "../world/step.ts";
import type { Contact } from "./contact.ts";

/** One of a rigid body's contacts in this step, from its own side. */
export interface SolvedContact {
  readonly other: Body;
  readonly contact: Contact;
}

export type Solved = Body & { [SOLVED_CONTACTS](step: Step): readonly SolvedContact[] };

/** `onContact` for a rigid body: what its solver found, among the plain bodies that it overlaps. */
export function eachSolved(
  simulation: Simulation,
  body: Solved,
  kind: Kind<Body>,
  handler: (other: Body, contact: Contact) => void,
): void {
  const { table, contacts, handouts } = simulation;
  const found = body[SOLVED_CONTACTS](simulation).filter(({ other }) => other instanceof kind);
  if (!contacts.isOpen || !table.indexOf(kind).allHave(IS_SOLVED)) {
    contacts.each(body, kind, (other, contact) => found.push({ other, contact }));
  }
  for (const { other, contact } of found.sort((a, b) => a.other.id - b.other.id)) {
    if (simulation.isRemoved(body)) return;
    const slot = table.slotOf(other);
    if (slot < 0) continue;
    handouts.add(slot);
    handler(other, contact);
  }
}
