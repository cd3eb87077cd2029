import { describe, Fault, under } from "@cosmic/core/internal";
import * as v from "valibot";

export const whole = /* @__PURE__ */ v.pipe(
  /* @__PURE__ */ v.number(),
  /* @__PURE__ */ v.safeInteger(),
);

/** Checks part of a save, and refuses it with the place of its first fault. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  what: string,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [{ input, path = [] }] = result.issues;
  const fault = new Fault(`expected ${what}, found ${describe(input)}`);
  for (const { key } of path.toReversed()) under(key as PropertyKey, fault);
  throw fault;
}
