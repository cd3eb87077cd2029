import * as v from "valibot";
import { type WireSeat, whole, wireSeat } from "./fields.ts";
import { malformed } from "./messages.ts";

/**
 * One settled step: each seat's held input as text that the relay does not read, where `""` is at
 * rest. A step with {@link Notes} has them as one more text.
 */
export type Row = readonly string[];

/** The input of a seat that is empty, has been cut off for long, or has run out of time. */
export const VACANT = "~";

/** What must not be lost, and so waits for the next step that is still open. */
export interface Notes {
  /** Each has the step that its player gave it for, which also tells it from their other picks. */
  readonly picks: readonly (readonly [seat: number, step: number, text: string])[];
  readonly seats: readonly (readonly [index: number, seat: WireSeat])[];
}

const NONE: Notes = { picks: [], seats: [] };

const notes = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([v.array(v.tuple([whole, whole, v.string()])), v.array(v.tuple([whole, wireSeat]))]),
);

export function rowOf(inputs: readonly string[], { picks, seats }: Notes): Row {
  return picks.length + seats.length > 0 ? [...inputs, JSON.stringify([picks, seats])] : inputs;
}

/** @throws `OnlineError` if they are malformed. */
export function notesOf(row: Row, seats: number): Notes {
  if (row.length === seats) return NONE;
  const result = v.safeParse(notes, row[seats]);
  if (!result.success) throw malformed("expected an input for each seat, and then notes");
  return { picks: result.output[0], seats: result.output[1] };
}
