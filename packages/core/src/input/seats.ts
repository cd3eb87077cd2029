import type { Seat } from "@cosmic/state";
import { describe, isRecord } from "@cosmic/state/internal";
import { freezeDeeply } from "../saving/objects.ts";
import type { Input } from "./controls.ts";

/** Beside the controls' values, an input holds under this key who now has the seat. */
export const SEAT = "$seat";

const LONGEST_NAME = 40;

/**
 * Makes an input also say who has the seat from this step on. Hosts do this when somebody joins
 * or leaves, and a replay records it.
 * @example world.step({}, withSeat({}, { name: "Ada", type: "person" }));
 */
export function withSeat<I extends Input>(input: I, seat: Partial<Seat>): I {
  return { ...input, [SEAT]: seat };
}

/** Checks and completes a seat, as a frozen copy. With none, it is a person with no name. */
export function readSeat(given: unknown = {}, player = 0): Seat {
  const { name = "", type = "person", profile } = isRecord(given) ? given : { name: given };
  const isType = type === "person" || type === "bot" || type === "empty";
  if (!isRecord(given) || typeof name !== "string" || !isType) {
    const expected = 'a name, and a type of "person", "bot" or "empty"';
    throw new TypeError(`seat ${player}: expected ${expected}, found ${describe(given)}`);
  }
  return freezeDeeply({
    name: plainLine(name, LONGEST_NAME) || defaultName(player),
    type,
    // By way of JSON, so that it is the same in a replay.
    ...(profile !== undefined && { profile: JSON.parse(JSON.stringify(profile)) }),
  });
}

/** The seats after a step's inputs: the same list, unless one of them has a change. */
export function seatsAfter(seats: readonly Seat[], inputs: readonly unknown[]): readonly Seat[] {
  let next = seats;
  for (let player = 0; player < inputs.length; player++) {
    const seat = (inputs[player] as { [SEAT]?: unknown } | undefined)?.[SEAT];
    if (seat !== undefined) next = Object.freeze(next.with(player, readSeat(seat, player)));
  }
  return next;
}

/** Whether seats are as a game has them when it is told nothing, so that files need not list them. */
export function areDefault(seats: readonly Seat[]): boolean {
  return seats.every(
    (seat, player) =>
      seat.type === "person" && seat.name === defaultName(player) && !("profile" in seat),
  );
}

/** What somebody typed, cut to a number of code points, with no line breaks or terminal codes. */
export function plainLine(text: string, longest: number): string {
  return [...text.replace(/\p{Cc}+/gu, " ").trim()].slice(0, longest).join("").trim();
}

function defaultName(player: number): string {
  return `Player ${player + 1}`;
}
