import { StateError } from "@cosmic/state";
import { describe } from "@cosmic/state/internal";
import type { StandardSchemaV1 } from "@standard-schema/spec";

/** Something wrong with a value. Its path is built on the way out, so good values cost nothing. */
export class Fault extends Error {
  readonly path: PropertyKey[] = [];
}

/** Notes that a fault lies under a key, and hands it back for throwing on. */
export function under(key: PropertyKey, error: unknown): unknown {
  if (error instanceof Fault) error.path.unshift(key);
  return error;
}

/** Turns a fault into the error that callers see. */
export function locate(place: string, error: unknown): unknown {
  return error instanceof Fault ? StateError.at(place, error.path, error.message) : error;
}

/** Does some work whose faults lie at a known place. */
export function placed<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw locate(place, error);
  }
}

export function expected(what: string, found: unknown): Fault {
  return new Fault(`expected ${what}, found ${describe(found)}`);
}

export function isPlain(value: object): boolean {
  return Object.getPrototypeOf(value) === Object.prototype;
}

/** Runs a Standard Schema validator, and throws its first issue. */
export function validate<Output>(
  schema: StandardSchemaV1<unknown, Output>,
  value: unknown,
): Output {
  const result = schema["~standard"].validate(value);
  if (result instanceof Promise) throw new Fault("its validator must not be asynchronous");
  if (!result.issues) return result.value;
  const { message = "invalid", path = [] } = result.issues[0] ?? {};
  // valibot's words for a misspelt key would baffle a player.
  const fault = new Fault(
    message.replace(/^Invalid key: Expected never.*/s, "there is no such field"),
  );
  for (const part of path.toReversed()) under(typeof part === "object" ? part.key : part, fault);
  throw fault;
}
