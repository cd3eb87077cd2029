import { describe } from "@cosmic/state/internal";
import { isObject } from "../saving/objects.ts";

/** Says where two values first differ, or gives `undefined` if they are the same throughout. */
export function firstDifference(one: unknown, other: unknown): string | undefined {
  return differenceAt(one, other)?.replace(/^\./, "");
}

function differenceAt(one: unknown, other: unknown): string | undefined {
  if (Object.is(one, other)) return undefined;
  if (!isObject(one) || !isObject(other)) return ` is ${describe(one)}, then ${describe(other)}`;
  const added = Object.keys(other).filter((key) => !Object.hasOwn(one, key));
  for (const key of [...Object.keys(one), ...added]) {
    const difference = differenceAt(one[key], other[key]);
    if (!difference) continue;
    // A saved flyer is named as a loading error would name it.
    const label = key === "fields" && "kind" in one ? ` (${one.kind})` : `.${key}`;
    return (Array.isArray(one) ? `[${key}]` : label) + difference;
  }
  return undefined;
}
