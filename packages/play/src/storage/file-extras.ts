import { StateError } from "@cosmic/state";
import * as v from "valibot";

/** What a host adds to a save or a replay. Readers that know nothing of these pass over them. */
export interface FileExtras {
  readonly seats: readonly string[];
  readonly speed?: number | undefined;
}

const extras = v.object({
  seats: v.optional(v.array(v.string()), []),
  speed: v.optional(v.number()),
});

export function withExtras(file: string, { seats, speed }: FileExtras): string {
  return `${JSON.stringify({ ...JSON.parse(file), seats, speed })}\n`;
}

/** @throws {@link StateError} if a file's seats are not names, or its speed is not a number. */
export function extrasIn(file: string): FileExtras {
  const { issues, output, success } = v.safeParse(extras, JSON.parse(file.trim()));
  if (!success) throw new StateError(`${v.getDotPath(issues[0])}: ${issues[0].message}`);
  return output;
}
