import type { Body } from "../flyers/body.ts";
import { having, type Kind } from "../flyers/flyer.ts";
import { IS_SOLVED } from "../flyers/kinds.ts";
import { SOLVED_CONTACTS } from "../flyers/outlines.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Step } from "../world/step.ts";
import type { Contact } from "./contact.ts";

/** A contact that a physics solver has found in this step, from the side of the body that asks. */
export interface SolvedContact {
  readonly other: Body;
  readonly contact: Contact;
}

/** A rigid body, which can tell the solver's contacts of any body. */
type Solved = Body & { [SOLVED_CONTACTS](body: Body, step: Step): readonly SolvedContact[] };

const SOLVED: Kind<Solved> = having(SOLVED_CONTACTS);

/** `onContact` in a world with rigid bodies: what their solver found, and the overlaps it did not. */
export function eachSolved(
  simulation: Simulation,
  body: Body,
  kind: Kind<Body>,
  handler: (other: Body, contact: Contact) => void,
): void {
  const { table, contacts, handouts } = simulation;
  const index = table.indexOf(kind);
  const isSolved = SOLVED_CONTACTS in body;
  const rigid = isSolved ? (body as Solved) : index.anyHave(IS_SOLVED) && simulation.first(SOLVED);
  if (!rigid) {
    contacts.each(body, kind, handler);
    return;
  }
  const found = rigid[SOLVED_CONTACTS](body, simulation).filter(
    ({ other }) => other instanceof kind,
  );
  if (!(contacts.isOpen && isSolved && index.allHave(IS_SOLVED))) {
    const solved = found.map(({ other }) => other);
    contacts.each(body, kind, (other, contact) => {
      if (!solved.includes(other)) found.push({ other, contact });
    });
  }
  for (const { other, contact } of found.sort((a, b) => a.other.id - b.other.id)) {
    if (simulation.isRemoved(body)) return;
    const slot = table.slotOf(other);
    if (slot < 0) continue;
    handouts.add(slot);
    handler(other, contact);
  }
}
