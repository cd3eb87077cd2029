import type { ObjectNote } from "@cosmic/state/internal";

type Lock = ObjectNote["lock"];

/** How far an object is closed to change. */
export function lockOf(value: object): Lock {
  if (Object.isExtensible(value)) return undefined;
  if (Object.isFrozen(value)) return "frozen";
  return Object.isSealed(value) ? "sealed" : "inextensible";
}

export function applyLock<Value extends object>(value: Value, lock: Lock): Value {
  if (lock === "frozen") Object.freeze(value);
  else if (lock === "sealed") Object.seal(value);
  else if (lock) Object.preventExtensions(value);
  return value;
}
