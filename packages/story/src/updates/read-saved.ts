import { Fault } from "@cosmic/core/internal";
import * as v from "valibot";

/** Checks a part of a save, and names what is wrong with it. */
export function readSaved<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Fault([v.getDotPath(issue), issue.message].filter(Boolean).join(": "));
}
