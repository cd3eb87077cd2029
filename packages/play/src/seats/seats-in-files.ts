import { StateError } from "@cosmic/state";
import * as v from "valibot";

const seating = v.object({ seats: v.optional(v.array(v.string()), []) });

/** A save or a replay that also says who has each seat. Readers that know nothing of seats pass over it. */
export function withSeats(file: string, seats: readonly string[]): string {
  return `${JSON.stringify({ ...JSON.parse(file), seats })}\n`;
}

/** @throws {@link StateError} if a file's seats are not names. */
export function seatsIn(file: string): string[] {
  const { success, output } = v.safeParse(seating, JSON.parse(file.trim()));
  if (!success) throw new StateError("seats: expected a list of names");
  return output.seats;
}
