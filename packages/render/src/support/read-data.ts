import * as v from "valibot";

/** Something wrong in an artist's file, at a path such as `frames[2].frame`. */
export class DataFault extends Error {
  constructor(path: string, reason: string) {
    super(path ? `${path}: ${reason}` : reason);
  }
}

/** Runs a reader, and says in any fault that it finds whose data it was. */
export function reading<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof DataFault)) throw cause;
    throw new TypeError(`${source}: ${cause.message}`, { cause });
  }
}

/** JSON that may be text, parsed already, or a whole imported module. */
export function jsonOf(data: unknown): unknown {
  if (typeof data !== "string") return (data as { default?: unknown } | undefined)?.default ?? data;
  try {
    return JSON.parse(data.trim());
  } catch (cause) {
    throw new DataFault("", `expected JSON: ${(cause as Error).message}`);
  }
}

/** What a schema makes of a value, which is at `path` in its file. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  path = "",
): v.InferOutput<Schema> {
  const { issues, output, success } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [{ path: steps = [], type, expected, received }] = issues;
  const keys = steps.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  const wanted = type === "integer" ? "a whole number" : expected;
  const reason =
    received === "undefined"
      ? "it is missing"
      : `expected ${wanted}, found ${received.slice(0, 40)}`;
  throw new DataFault((path + keys.join("")).replace(/^\./, ""), reason);
}

/** A number from `least` up. Tools write some numbers as text, so that is taken too. */
export function numeric(least = -Number.MAX_VALUE): v.GenericSchema<unknown, number> {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" && DECIMAL.test(value) ? +value : value)),
    v.number(),
    v.minValue(least),
    v.maxValue(Number.MAX_VALUE),
  );
}

const DECIMAL = /^\s*[-+]?\d+(\.\d*)?\s*$/;

/** A whole number from 0 to `most`. */
export function whole(most = Number.MAX_SAFE_INTEGER): v.GenericSchema<unknown, number> {
  return v.pipe(numeric(0), v.integer(), v.maxValue(most));
}
